package library

import (
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/rules/dice"
	"muster/sheets"
)

func drawText(t *rapid.T, doc *sheets.Document, spec sheets.Spec) string {
	if options := doc.OptionsFor(spec); len(options) > 0 {
		return rapid.SampledFrom(options).Draw(t, spec.Key).Key
	}
	if spec.Kind.IsNumber() {
		return strconv.Itoa(rapid.IntRange(-5, 90).Draw(t, spec.Key))
	}
	return rapid.SampledFrom([]string{"", "true", "1", "2d6", "skills", "rations", "Nguyễn <&>"}).Draw(t, spec.Key)
}

// play tries one action or edit. Many are refused, which is part of the test.
func play(t *rapid.T, w *Workspace, id string, roller *dice.Roller) error {
	doc := w.Get(id).Doc
	if rapid.IntRange(0, 3).Draw(t, "kind") == 3 {
		cell := rapid.SampledFrom(doc.Values().All()).Draw(t, "cell")
		return w.Type(id, sheets.Edit{Key: cell.Key, Text: drawText(t, doc, cell.Spec)})
	}
	action := doc.Actions()[rapid.IntRange(0, 1<<20).Draw(t, "action")%len(doc.Actions())]
	call := sheets.Call{Action: action.Key, Args: sheets.Given{}}
	for _, arg := range action.Args {
		if arg.Required || rapid.Bool().Draw(t, "give "+arg.Key) {
			call.Args[arg.Key] = drawText(t, doc, arg)
		}
	}
	step, _, err := Act(doc, sheets.Request{Call: call, Dice: roller})
	if err != nil {
		return err
	}
	return w.Commit(step)
}

func TestUndoingEverythingGivesTheFirstDocument(t *testing.T) {
	games, lib := sheetstest.Games(t), newLibrary(t)
	w := lib.OpenWorkspace(Views{Post: func(func()) {}, Changed: func() {}})
	defer func() { check.OK(t, w.Close()) }()
	rapid.Check(t, func(t *rapid.T) {
		must := func(err error) {
			if err != nil {
				t.Fatal(err)
			}
		}
		roller := dice.NewRoller(dice.Seeded(rapid.Uint64().Draw(t, "seed")))
		first, err := rapid.SampledFrom(games).Draw(t, "game").Random(roller, nil)
		must(err)
		must(w.Commit(Add("New", first)))
		w.history = history{}
		snapshot := func() []byte {
			data, err := w.Get(first.ID()).Doc.Encode()
			must(err)
			return data
		}
		wantSaved := func(want []byte, when string) {
			must(w.Flush())
			entry, err := lib.Find(first.ID())
			must(err)
			saved, err := entry.Doc.WithLineage(nil).Encode()
			must(err)
			if !slices.Equal(saved, want) {
				t.Fatalf("%s, the file is\n%s\nand should be\n%s", when, saved, want)
			}
		}

		start := snapshot()
		for range rapid.IntRange(5, 40).Draw(t, "steps") {
			before := snapshot()
			if err := play(t, w, first.ID(), roller); err != nil && !slices.Equal(snapshot(), before) {
				t.Fatalf("a refusal changed the sheet: %v", err)
			}
		}
		end := snapshot()
		reread, err := games.Decode(end)
		must(err)
		if !reread.Equal(w.Get(first.ID()).Doc) {
			t.Fatal("the sheet reads back differently")
		}
		for undo, _ := w.Labels(); undo != ""; undo, _ = w.Labels() {
			_, err := w.Undo()
			must(err)
		}
		wantSaved(start, "after undoing everything")
		for _, redo := w.Labels(); redo != ""; _, redo = w.Labels() {
			_, err := w.Redo()
			must(err)
		}
		wantSaved(end, "after redoing everything")
	})
}
