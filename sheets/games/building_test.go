package games_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/rules/dice"
	"muster/sheets"
)

// These hold for every game whose characters are built.

func eachBuiltGame(t *testing.T, test func(t *testing.T, game *sheets.Game)) {
	for _, game := range sheetstest.Games(t) {
		if game.Building != nil {
			t.Run(game.Key, func(t *testing.T) { test(t, game) })
		}
	}
}

// numbersOf writes out every number on a sheet, by key.
func numbersOf(doc *sheets.Document) (numbers []string) {
	for _, cell := range doc.Values().All() {
		if cell.Kind.IsNumber() {
			numbers = append(numbers, cell.Key+"="+cell.Value.String())
		}
	}
	return numbers
}

func wantSameNumbers(t *rapid.T, got, want *sheets.Document) {
	t.Helper()
	gotNumbers, wantNumbers := numbersOf(got), numbersOf(want)
	only := func(these, others []string) []string {
		return slices.DeleteFunc(slices.Clone(these), func(number string) bool { return slices.Contains(others, number) })
	}
	if !slices.Equal(gotNumbers, wantNumbers) {
		t.Fatalf("got %v, want %v", only(gotNumbers, wantNumbers), only(wantNumbers, gotNumbers))
	}
}

func anyCharacter(t *rapid.T, game *sheets.Game) *sheets.Document {
	doc, err := game.Random(dice.NewRoller(dice.Seeded(rapid.Uint64().Draw(t, "seed"))), nil)
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

func after(t *rapid.T, doc *sheets.Document, call string) *sheets.Document {
	t.Helper()
	roller := dice.NewRoller(dice.Seeded(rapid.Uint64().Draw(t, "dice")))
	next, _, err := doc.Do(sheets.Request{Call: sheetstest.Call(call), Dice: roller})
	if err != nil {
		t.Fatalf("%s: %v", call, err)
	}
	return next
}

func edited(t *rapid.T, doc *sheets.Document, edits ...sheets.Edit) *sheets.Document {
	t.Helper()
	next, err := doc.Set(edits...)
	if err != nil {
		t.Fatal(err)
	}
	return next
}

func TestAddingAndRemovingAnyModifierGivesTheFirstNumbersBack(t *testing.T) {
	eachBuiltGame(t, func(t *testing.T, game *sheets.Game) {
		rapid.Check(t, func(t *rapid.T) {
			first := anyCharacter(t, game)
			var words []string
			for _, target := range rapid.SliceOfN(rapid.SampledFrom(first.ModifierTargets()), 1, 4).Draw(t, "targets") {
				words = append(words, sheets.Modifier{Target: target.Key, Amount: rapid.IntRange(-30, 30).Draw(t, "amount")}.String())
			}
			row := sheets.Table{List: "gear"}.Source(first).Len()
			key := func(column string) string { return sheets.CellKey("gear", row, column) }
			plain := edited(t, first, sheets.Edit{Key: key("name"), Text: "Idol"})
			modified := edited(t, plain, sheets.Edit{Key: key("modifiers"), Text: strings.Join(words, ",")})

			wantSameNumbers(t, edited(t, modified, sheets.Edit{Key: key("modifiers")}), plain)
			wantSameNumbers(t, edited(t, modified, sheets.Edit{Key: key("on"), Text: "false"}), plain)
			wantSameNumbers(t, edited(t, modified, sheets.Edit{Key: key("carried"), Text: "false"}), plain)
			wantSameNumbers(t, after(t, modified, "remove_row list=gear row=Idol"), first)
		})
	})
}

func TestAddingAndRemovingAnyOfferedRowGivesTheFirstNumbersBack(t *testing.T) {
	eachBuiltGame(t, func(t *testing.T, game *sheets.Game) {
		rapid.Check(t, func(t *rapid.T) {
			first := anyCharacter(t, game)
			lists := slices.DeleteFunc(first.Lists(), func(list sheets.List) bool { return len(first.NamesOffered(list.Key)) == 0 })
			list := lists[rapid.IntRange(0, len(lists)-1).Draw(t, "list")]
			name := rapid.SampledFrom(first.NamesOffered(list.Key)).Draw(t, "name").Key
			longer := edited(t, first, sheets.Edit{Key: sheets.CellKey(list.Key, list.Len(), "name"), Text: name})
			wantSameNumbers(t, after(t, longer, fmt.Sprintf("remove_row list=%s row=%d", list.Key, list.Len()+1)), first)
		})
	})
}

func TestTakingLevelsBackGivesTheFirstNumbersBack(t *testing.T) {
	eachBuiltGame(t, func(t *testing.T, game *sheets.Game) {
		if _, err := game.Blank().Action("level_up"); err != nil {
			return
		}
		rapid.Check(t, func(t *rapid.T) {
			history := []*sheets.Document{after(t, anyCharacter(t, game), "award_xp amount=2000000")}
			for range rapid.IntRange(1, 14).Draw(t, "levels") {
				doc, call := history[len(history)-1], "level_up"
				if doc.Takes("level_up", "class") {
					call += fmt.Sprintf(" class=%q", rapid.SampledFrom(doc.NamesOffered("classes")).Draw(t, "class").Key)
				}
				history = append(history, after(t, doc, call))
			}
			doc := history[len(history)-1]
			for _, earlier := range slices.Backward(history[:len(history)-1]) {
				doc = after(t, doc, "level_down")
				wantSameNumbers(t, doc, earlier)
			}
		})
	})
}

func TestEveryNumberOnOfferMovesWithItsModifierNamedInTheWorking(t *testing.T) {
	eachBuiltGame(t, func(t *testing.T, game *sheets.Game) {
		samples, err := game.Samples()
		check.OK(t, err)
		row := sheets.Table{List: "gear"}.Source(samples[0]).Len()
		for _, target := range samples[0].ModifierTargets() {
			doc, err := samples[0].Set(
				sheets.Edit{Key: sheets.CellKey("gear", row, "name"), Text: "Idol"},
				sheets.Edit{Key: sheets.CellKey("gear", row, "modifiers"), Text: target.Key + "+3"},
			)
			check.OK(t, err)
			isBlank := samples[0].Values().Get(target.Key).Value.Blank
			hasIdol := func(cell sheets.Cell) bool { return strings.Contains(cell.Working, "Idol +3") }
			named := slices.ContainsFunc(doc.Values().All(), hasIdol)
			if !named && !isBlank && !strings.HasPrefix(target.Key, "skill:") {
				t.Errorf("no working has the modifier to %s", target.Label)
			}
			if warnings := strings.Join(doc.Warnings(), " "); strings.Contains(warnings, "changes nothing") {
				t.Error(warnings)
			}
		}
	})
}

func TestARandomCharacterBendsNoRuleAndHasNothingLeftToChoose(t *testing.T) {
	eachBuiltGame(t, func(t *testing.T, game *sheets.Game) {
		rapid.Check(t, func(t *rapid.T) {
			doc := anyCharacter(t, game)
			if len(doc.Warnings()) > 0 || len(doc.LeftToChoose()) > 0 || doc.IsOutdated() {
				t.Fatal(doc.Warnings(), doc.LeftToChoose())
			}
		})
	})
}

func TestABlankSheetHasAGuideWhoseStepsEachLeadSomewhere(t *testing.T) {
	eachBuiltGame(t, func(t *testing.T, game *sheets.Game) {
		doc := game.Blank()
		if len(doc.LeftToChoose()) < 2 {
			t.Errorf("only %v is left to choose", doc.LeftToChoose())
		}
		for _, step := range doc.Guide() {
			_, isCell := doc.Values().Lookup(step.Place)
			if _, err := doc.List(step.Place); err != nil && !isCell {
				t.Errorf("%s is typed in %q, which is not on the sheet", step.Label, step.Place)
			}
		}
	})
}

func TestEveryRowHasNotesAndAPage(t *testing.T) {
	eachBuiltGame(t, func(t *testing.T, game *sheets.Game) {
		for _, list := range game.Blank().Lists() {
			pairs := fmt.Sprintf(`%s.1.notes=Mine %[1]s.1.page="p. 4"`, list.Key)
			sheetstest.Of(t, game, pairs).Want(pairs)
		}
	})
}

func TestEveryKitIsAddedWholeWithItsNumbersMarkedAsSuggestions(t *testing.T) {
	eachBuiltGame(t, func(t *testing.T, game *sheets.Game) {
		action, err := game.Blank().Action(sheets.ActionAddKit)
		check.OK(t, err)
		if len(action.Args[0].Options) < 3 {
			t.Errorf("the kits are only %v", action.Args[0].Options)
		}
		for _, kit := range action.Args[0].Options {
			sheet := sheetstest.Of(t, game, "").Do(fmt.Sprintf("add_kit kit=%q", kit.Key))
			if sheet.Outcome.Result.Get("rows").Int() < 3 || !sheet.Doc.HasSuggestions() {
				t.Errorf("%s: %s", kit.Key, sheet.Outcome.Text)
			}
		}
	})
}

func TestASheetOfTheFirstReleaseIsBroughtUpToDateOnlyWhenAsked(t *testing.T) {
	eachBuiltGame(t, func(t *testing.T, game *sheets.Game) {
		stored, err := os.ReadFile("../testdata/" + game.Key + "-v1.muster")
		check.OK(t, err)
		sheet := sheetstest.Of(t, game, "")
		sheet.Doc, err = sheets.Games{game}.Decode(stored)
		check.OK(t, err)

		request := sheetstest.Request(sheets.ActionUpdateRules)
		request.Interactive = true
		_, _, err = sheet.Doc.Do(request)
		preview := sheet.Do("update_rules preview=true").Outcome.Text
		check.Error(t, err, strings.Fields(preview)...)
		if !sheet.Doc.IsOutdated() {
			t.Error("the preview updated it")
		}
		sheet.Do(sheets.ActionUpdateRules)
		if sheet.Doc.IsOutdated() || sheet.Outcome.Text != preview {
			t.Errorf("the update says %q, and its preview %q", sheet.Outcome.Text, preview)
		}
		check.Text(t, sheet.Do(sheets.ActionUpdateRules).Outcome.Text, "already up to date")
	})
}
