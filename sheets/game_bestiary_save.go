package sheets

import (
	"encoding/csv"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var copyNumber = regexp.MustCompile(`\s+\d+$`)

// BeastName is what to call a foe in the bestiary: its name without the number of its copy.
func (d *Document) BeastName() string { return copyNumber.ReplaceAllString(d.Title(), "") }

// AsBeast makes a foe for the bestiary of the sheet as it would come fresh to a fight: unhurt, loaded, and with no conditions.
func (d *Document) AsBeast(name string) (Beast, error) {
	if d.game.Foes == nil {
		return Beast{}, fmt.Errorf("%s is a %s, and only the role-playing games have a bestiary", d.Title(), d.game.Noun)
	}
	var records [][]string
	if d.IsOutdated() {
		records = append(records, []string{rulesLevelKey + "=" + strconv.Itoa(d.base().rulesLevel)})
	}
	if own := d.lastingSettings("", ownFields(d), ownFields(d.game.Blank()).fields); len(own) > 0 {
		records = append(records, own)
	}
	var contents strings.Builder
	err := csv.NewWriter(&contents).WriteAll(append(records, d.lastingRows()...))
	if err == nil && contents.Len() == 0 {
		err = fmt.Errorf("%s has nothing filled in to save", d.Title())
	}
	return Beast{Name: name, Summary: d.Summary(), Own: true, game: d.game, contents: contents.String()}, err
}

func (d *Document) lastingRows() (records [][]string) {
	var ids []string
	referredTo := map[string]bool{}
	for _, list := range d.keptLists() {
		if list.Key == KeyConditions || list.Key == KeyJournal || slices.Contains(d.game.Tracked, list.Key) {
			continue
		}
		blank := list.rows.sample().Fields()
		for i := range list.Len() {
			row := list.rows.at(i)
			if effect, isEffect := row.(*Effect); isEffect && (effect.Rounds.Known || effect.Minutes.Known || effect.Source != "") {
				continue
			}
			settings := d.lastingSettings(list.Key+".", rowFields(row), blank)
			for _, setting := range settings {
				_, text, _ := strings.Cut(setting, "=")
				referredTo[text] = text != ""
			}
			records, ids = append(records, append([]string{list.Key}, settings...)), append(ids, row.record().ID)
		}
	}
	for i, id := range ids {
		if referredTo[id] { // as a pack is by what is in it
			records[i] = append(records[i], rowIDKey+"="+id)
		}
	}
	return records
}

// lastingSettings writes the fields that differ from a blank's, but for those that a fight has changed.
func (d *Document) lastingSettings(prefix string, set fieldSet, blank []Field) (settings []string) {
	var suggested []string
	for i := range set.fields {
		field, usual := &set.fields[i], blank[i].get()
		if d.game.isPassing(prefix+field.Key, usual) {
			continue
		}
		if !field.get().equal(usual) {
			settings = append(settings, field.Key+"="+field.get().String())
		}
		if set.record.IsSuggested(field.Key) {
			suggested = append(suggested, field.Key)
		}
	}
	if len(suggested) > 0 {
		settings = append(settings, suggestedKey+"="+strings.Join(suggested, " "))
	}
	return settings
}

// isPassing reports whether a field belongs to one sheet's play. A stock that has no usual amount, such as spare rounds, does not.
func (g *Game) isPassing(key string, usual Value) bool {
	if slices.Contains([]string{KeyName, playerSpec.Key, KeyStatusOverride, KeyGuideHidden, "weapons.loaded"}, key) {
		return true
	}
	return slices.ContainsFunc(g.Tracked, func(tracked string) bool {
		return strings.HasPrefix(key, tracked+".") || key == tracked && !usual.Blank
	})
}
