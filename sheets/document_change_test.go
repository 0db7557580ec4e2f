package sheets_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/rules/dice"
	"muster/sheets"
)

func TestAnActionThatChangesNothingGivesTheSameDocument(t *testing.T) {
	sheet := sheetstest.New(t, "recon", "st=80 al=60 mo=49 skills.1.name=Climb")
	before := sheet.Doc
	if sheet.Do("check attr=al", 30).Doc != before || sheet.Do("damage amount=1").Doc == before {
		t.Error("a roll gives another document, or a wound the same one")
	}
}

// A draft shares its rows until it opens them, so each way of editing is tried against the original.
func TestNoEditChangesTheDocumentThatItStartsFrom(t *testing.T) {
	for _, game := range sheetstest.Games(t) {
		doc, err := game.Random(dice.NewRoller(dice.Seeded(1)), nil)
		check.OK(t, err)
		before := encode(t, doc)
		for _, cell := range doc.Values().All() {
			texts := []string{"", "3", "true"}
			if len(cell.Options) > 0 {
				texts = append(texts, cell.Options[0].Key, cell.Options[len(cell.Options)-1].Key)
			}
			for _, text := range texts {
				_, _ = doc.Set(sheets.Edit{Key: cell.Key, Text: text}) // many are refused, which must change nothing either
			}
		}
		if encode(t, doc) != before {
			t.Errorf("editing a %s sheet has changed the original", game.Key)
		}
	}
}

func TestNumberIsWhatValuesShows(t *testing.T) {
	for _, game := range sheetstest.Games(t) {
		doc, err := game.Random(dice.NewRoller(dice.Seeded(1)), nil)
		check.OK(t, err)
		for _, key := range game.Layout.TopKeys(doc) {
			affected, _, err := doc.Do(sheetstest.Request("add_effect name=Test amount=2 key=" + key))
			if err != nil || strings.Count(key, ".") > 1 {
				continue // it is no number, or is in a row
			}
			if got, want := affected.Number(key).String(), affected.Values().Now(key).Value.String(); got != want {
				t.Errorf("%s: %s is %s, want %s", game.Key, key, got, want)
			}
		}
	}
}

// An edited document takes over the cells that have not changed, which is right only if no spec depends on a value.
func TestAnEditedSheetHasTheCellsThatItHasWhenReadAfresh(t *testing.T) {
	games := sheetstest.Games(t)
	for _, game := range games {
		doc, err := game.Random(dice.NewRoller(dice.Seeded(2)), nil)
		check.OK(t, err)
		for _, key := range game.Layout.TopKeys(doc) {
			text := "3"
			if options := doc.Values().Get(key).Options; len(options) > 0 {
				text = options[len(options)-1].Key
			}
			edited, err := doc.Set(sheets.Edit{Key: key, Text: text})
			if err != nil {
				continue // it is derived
			}
			fresh, err := games.Decode([]byte(encode(t, edited)))
			check.OK(t, err)
			if !slices.EqualFunc(edited.Values().All(), fresh.Values().All(), sameCell) {
				t.Errorf("%s: after %s=%s, its cells differ from those of its file", game.Key, key, text)
			}
			doc = edited
		}
	}
}

func sameCell(a, b sheets.Cell) bool {
	return reflect.DeepEqual(a.Spec, b.Spec) && a.Display() == b.Display() && a.Working == b.Working && a.Suggested == b.Suggested
}
