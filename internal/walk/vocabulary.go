package walk

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
)

// The groups of a vocabulary. What belongs to a term has a group of its own: see partsOf.
const (
	// Each of these must succeed at least once. Their parts are arguments.
	sheetAction   = "action"
	dealing       = "dealing" // an action toward another member
	calculator    = "calculator"
	rollTable     = "table"
	sessionAction = "session action"

	sheetCell = "cell"
	sheetList = "list"    // its parts are columns
	catalog   = "catalog" // its parts are the columns of one entry
	setting   = "setting"

	// These name the cells and actions that the board puts to a use.
	gauge          = "gauge"
	aimed          = "aimed"
	spending       = "spending"
	turnButton     = "turn button"
	everyoneButton = "everyone button"
)

// The kinds of value, by names that do not depend on the program's own.
const (
	kindText    = "text"
	kindWhole   = "whole"
	kindDecimal = "decimal"
	kindFlag    = "flag"
	kindChoice  = "choice"
	kindWords   = "words"
	kindDice    = "dice"
	kindRow     = "row"
	kindKey     = "key"
)

// A term is something that the first release had, and what it accepted.
type term struct {
	Group      string   `json:"in"`
	Key        string   `json:"key"`
	Kind       string   `json:"kind,omitempty"`
	Needed     bool     `json:"needed,omitempty"`
	Derived    bool     `json:"derived,omitempty"`
	Fixed      bool     `json:"fixed,omitempty"` // it cannot be set
	Signed     bool     `json:"signed,omitempty"`
	Sides      bool     `json:"sides,omitempty"`
	UsesValues bool     `json:"uses_values,omitempty"`
	Min        *int     `json:"min,omitempty"`
	Max        *int     `json:"max,omitempty"`
	List       string   `json:"list,omitempty"` // whose rows it picks or fills in
	Options    []string `json:"options,omitempty"`
	Text       string   `json:"text,omitempty"` // in a catalog's entry
}

func (t term) isNumber() bool { return t.Kind == kindWhole || t.Kind == kindDecimal }

// A vocabulary is all that the walk may use or look at in one game, by group.
type vocabulary map[string][]term

// partsOf is the group of an action's arguments, or of a list's or a catalog's columns.
func partsOf(group, key string) string { return group + ": " + key }

// factsOf is the group of the facts in an action's result.
func factsOf(group, key string) string { return "facts of " + partsOf(group, key) }

func (v vocabulary) index(group, key string) int {
	return slices.IndexFunc(v[group], func(t term) bool { return t.Key == key })
}

func (v vocabulary) has(group, key string) bool { return v.index(group, key) >= 0 }

func (v vocabulary) keys(group string) []string {
	keys := make([]string, len(v[group]))
	for i, t := range v[group] {
		keys[i] = t.Key
	}
	return keys
}

// add takes only the further options of a term that is already there.
func (v vocabulary) add(group string, t term) {
	i := v.index(group, t.Key)
	if i < 0 {
		t.Group = group
		v[group] = append(v[group], t)
		return
	}
	known := &v[group][i]
	for _, option := range t.Options {
		if !slices.Contains(known.Options, option) {
			known.Options = append(known.Options, option)
		}
	}
}

// write puts a term on each line.
func (v vocabulary) write(path string) error {
	var file bytes.Buffer
	encoder := json.NewEncoder(&file)
	encoder.SetEscapeHTML(false)
	for _, group := range slices.Sorted(maps.Keys(v)) {
		for _, t := range v[group] {
			if err := encoder.Encode(t); err != nil {
				return err
			}
		}
	}
	return os.WriteFile(path, file.Bytes(), 0o644)
}

func readVocabulary(path string) (vocabulary, error) {
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	v := vocabulary{}
	for line := range strings.Lines(string(file)) {
		var t term
		if err := json.Unmarshal([]byte(line), &t); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		v.add(t.Group, t)
	}
	return v, nil
}
