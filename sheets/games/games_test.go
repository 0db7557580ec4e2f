package games_test

import (
	"slices"
	"strings"
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/sheets"
)

// These hold for every game, so a new one is checked by being listed.

func eachSample(t *testing.T, test func(t *testing.T, doc *sheets.Document)) {
	for _, game := range sheetstest.Games(t) {
		samples, err := game.Samples()
		if err != nil || len(samples) == 0 {
			t.Fatalf("%s has no samples: %v", game.Key, err)
		}
		for _, doc := range samples {
			t.Run(doc.ID(), func(t *testing.T) { test(t, doc) })
		}
	}
}

func TestSamplesBendNoRule(t *testing.T) {
	eachSample(t, func(t *testing.T, doc *sheets.Document) {
		if warnings := doc.Warnings(); len(warnings) > 0 {
			t.Error(warnings)
		}
	})
}

// contents lists the cells that a layout shows and its buttons.
func contents(doc *sheets.Document) (keys []string, buttons []sheets.Button) {
	keys = doc.Game().Layout.TopKeys(doc)
	for _, block := range doc.Game().Layout.Blocks() {
		switch block := block.(type) {
		case sheets.Tiles:
			for _, tile := range block {
				if tile.Roll != nil {
					buttons = append(buttons, *tile.Roll)
				}
			}
		case sheets.Track:
			buttons = append(buttons, block.Bar.Buttons...)
		case sheets.Table:
			for _, column := range block.Columns {
				keys = append(keys, sheets.CellKey(block.List, 0, column.Key))
			}
			buttons = slices.Concat(buttons, block.Bar.Buttons, block.RowButtons)
		case sheets.Form:
			keys, buttons = append(keys, block.Keys...), append(buttons, block.Bar.Buttons...)
		case sheets.Notes:
			keys = append(keys, block.Key)
		case sheets.EffectList:
			buttons = append(buttons, block.Bar.Buttons...)
		}
	}
	for _, button := range buttons {
		buttons = append(buttons, button.Menu...)
	}
	return keys, slices.DeleteFunc(buttons, func(button sheets.Button) bool { return button.Menu != nil })
}

func TestALayoutNamesOnlyWhatExists(t *testing.T) {
	eachSample(t, func(t *testing.T, doc *sheets.Document) {
		keys, buttons := contents(doc)
		for _, key := range keys {
			if _, found := doc.Values().Lookup(key); !found {
				t.Errorf("there is no cell %s", key)
			}
		}
		for _, button := range buttons {
			action, err := doc.Action(button.Action)
			check.OK(t, err)
			for key, text := range button.Args {
				arg, err := action.Arg(key)
				check.OK(t, err)
				_, err = arg.Parse(text)
				check.OK(t, err)
			}
		}
	})
}

func TestEveryActionHasAButton(t *testing.T) {
	// The editor offers these on rows, chips and marks.
	drawnByTheEditor := []string{sheets.ActionRemoveRow, sheets.ActionConfirm, "remove_effect", "remove_shift"}
	eachSample(t, func(t *testing.T, doc *sheets.Document) {
		_, buttons := contents(doc)
		for _, action := range doc.Actions() {
			hasButton := slices.ContainsFunc(buttons, func(button sheets.Button) bool { return button.Action == action.Key })
			if !hasButton && !slices.Contains(drawnByTheEditor, action.Key) {
				t.Errorf("%s cannot be reached in the window", action.Key)
			}
		}
	})
}

func TestAnEffectCanChangeAnyNumber(t *testing.T) {
	eachSample(t, func(t *testing.T, doc *sheets.Document) {
		for _, before := range doc.Values().All() {
			if !before.Kind.IsNumber() || before.Value.Blank {
				continue
			}
			after, _, err := doc.Do(sheetstest.Request("add_effect name=Test amount=7 key=" + before.Key))
			check.OK(t, err)
			key := before.Key
			if !before.Derived {
				key += "_now"
			}
			if got, want := after.Values().Get(key).Value.String(), sheets.DecimalValue(before.Value.Number+7).String(); got != want {
				t.Errorf("%s is %s, want %s", key, got, want)
			}
		}
	})
}

func TestEveryDerivedNumberShowsItsWorking(t *testing.T) {
	eachSample(t, func(t *testing.T, doc *sheets.Document) {
		for _, cell := range doc.Values().All() {
			if cell.Derived && cell.Kind.IsNumber() && !cell.Value.Blank && !strings.Contains(cell.Working, cell.Display()+" = ") {
				t.Errorf("the working of %s is %q", cell.Key, cell.Working)
			}
		}
	})
}
