package games_test

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/rules/dice"
	"muster/sheets"
	"muster/sheets/library"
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
	for _, block := range doc.Game().Layout.Blocks() {
		buttons = append(buttons, buttonsOf(block)...)
	}
	for _, step := range doc.Guide() {
		buttons = append(buttons, step.Buttons...)
	}
	for i := 0; i < len(buttons); i++ {
		buttons = append(buttons, buttons[i].Menu...)
	}
	return doc.Game().Layout.Keys(doc), slices.DeleteFunc(buttons, func(button sheets.Button) bool { return button.Menu != nil })
}

func buttonsOf(block sheets.Block) (buttons []sheets.Button) {
	switch block := block.(type) {
	case sheets.Tiles:
		for _, tile := range block.Items {
			if tile.Roll != nil {
				buttons = append(buttons, *tile.Roll)
			}
		}
	case sheets.Diagram:
		for _, zone := range block.Zones {
			buttons = append(buttons, zone.Press)
		}
		return append(buttons, block.Bar.Buttons...)
	case sheets.Counters:
		return append([]sheets.Button{block.Spend}, block.Bar.Buttons...)
	case sheets.Track:
		return block.Bar.Buttons
	case sheets.Table:
		return slices.Concat(block.Bar.Buttons, block.RowButtons)
	case sheets.Form:
		return block.Bar.Buttons
	case sheets.EffectList:
		return block.Bar.Buttons
	}
	return buttons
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
			checkButton(t, doc, button)
		}
	})
}

func checkButton(t *testing.T, doc *sheets.Document, button sheets.Button) {
	t.Helper()
	action, err := doc.Action(button.Action)
	check.OK(t, err)
	if button.Pick != "" {
		_, err = action.Arg(button.Pick)
		check.OK(t, err)
	}
	for key, text := range button.Args {
		arg, err := action.Arg(key)
		check.OK(t, err)
		_, err = arg.Parse(text)
		check.OK(t, err)
	}
}

func TestEveryActionHasAButton(t *testing.T) {
	// The editor offers these on rows, chips and marks.
	drawnByTheEditor := []string{
		sheets.ActionRemoveRow, sheets.ActionMoveRow, sheets.ActionSortRows, sheets.ActionConfirm, sheets.ActionUpdateRules,
		sheets.ActionAddKit, sheets.ActionSetStatus, sheets.ActionRemoveCondition,
		"remove_effect", "remove_shift",
	}
	// A session plays these: on a march, as a cue, or when a waiting hit is applied.
	playedAtTheTable := []string{"days_chow", "resist", "roll_for_half", "inflict"}
	eachSample(t, func(t *testing.T, doc *sheets.Document) {
		_, buttons := contents(doc)
		buttons = append(buttons, doc.Game().Board.Dealings...)
		for _, action := range doc.Actions() {
			hasButton := slices.ContainsFunc(buttons, func(button sheets.Button) bool { return button.Action == action.Key })
			if !hasButton && !slices.Contains(slices.Concat(drawnByTheEditor, playedAtTheTable), action.Key) {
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
			if strings.HasSuffix(before.Key, ".chance") || strings.HasSuffix(before.Key, ".points") {
				continue // restatements of a target and a cost, which do take effects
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

func TestARandomCharacterIsReadyToPlayAndReadsBack(t *testing.T) {
	games := sheetstest.Games(t)
	for _, game := range games {
		for seed := range uint64(60) {
			doc, err := game.Random(dice.NewRoller(dice.Seeded(seed)), nil)
			check.OK(t, err)
			values := doc.Values()
			if doc.Name() == "" || values.Status().Key != "fit" || !game.Wargame && (values.Get("weapons.1.loaded").Int() == 0 ||
				values.Get("skills.1.name").Display() == "" || values.Get("gear.1.name").Display() == "") {
				t.Errorf("%s, seed %d, lacks a name, health, a loaded weapon, a skill or gear", game.Key, seed)
			}
			check.OK(t, doc.Preview(sheetstest.Call("damage amount=1")).Refusal)
			data, err := doc.Encode()
			check.OK(t, err)
			if read, err := games.Decode(data); err != nil || !read.Equal(doc) {
				t.Errorf("%s, seed %d, reads back differently: %v", game.Key, seed, err)
			}
		}
	}
}

func TestTooFewDiceForARandomCharacterIsAnError(t *testing.T) {
	for _, game := range sheetstest.Games(t) {
		_, err := game.Random(dice.NewRoller(&dice.Typed{}), nil)
		check.Error(t, err, "too few dice")
	}
}

func TestEveryTableCoversItsDieExactlyOnce(t *testing.T) {
	for _, game := range sheetstest.Games(t) {
		for _, table := range game.Tables {
			var faces, want []int
			for _, row := range table.Rows {
				for face := row.From; face <= row.To; face++ {
					faces = append(faces, face)
				}
			}
			for face := table.Lowest(); face <= table.Sides; face++ {
				want = append(want, face)
			}
			if !slices.Equal(faces, want) {
				t.Errorf("%s/%s covers %v", game.Key, table.Key, faces)
			}
		}
	}
}

// The files in testdata are as each format version wrote them, and must never be regenerated.
func TestEveryStoredVersionOpensAndSavesTheSame(t *testing.T) {
	games := library.Kinds(sheetstest.Games(t))
	for _, game := range games {
		stored, err := os.ReadFile("../testdata/" + game.Key + "-v1.muster")
		check.OK(t, err)
		doc, err := games.Decode(stored)
		check.OK(t, err)
		if saved, err := doc.Encode(); err != nil || !bytes.Equal(saved, stored) {
			t.Errorf("%s was saved as\n%s", game.Key, saved)
		}
	}
}
