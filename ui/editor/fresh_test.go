package editor_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/rules/dice"
	"muster/sheets"
	"muster/ui/editor"
	"muster/ui/internal/layouttest"
	"muster/ui/widgets"
)

// An editor updates only what a change has touched. Whatever it wrongly leaves out shows as a difference from a new one.
func TestAnEditorThatHasFollowedChangesShowsWhatANewOneDoes(t *testing.T) {
	const looks, changesPerLook = 5, 6
	size := fyne.NewSize(900, 700)
	following := layouttest.NewWindow(t)
	fresh := layouttest.Window{Window: fyne.CurrentApp().NewWindow("Fresh")}
	fresh.SetPadded(false)
	fresh.Stage = widgets.NewStage(fresh.Canvas(), func(func()) {})
	for _, game := range sheetstest.Games(t) {
		samples, err := game.Samples()
		check.OK(t, err)
		effect, err := samples[0].Action("add_effect")
		check.OK(t, err)
		for i, tab := range game.Layout.Tabs {
			t.Run(game.Key+"/"+tab.Title, func(t *testing.T) {
				host := editor.Host{Units: []sheets.Units{sheets.Pounds, sheets.Kilograms}[i%2]}
				sheet := changingSheet{versions: samples[:1:1], tab: tab, effect: effect, random: rand.New(rand.NewPCG(uint64(i), 1))}
				e := editor.New(following.Stage, host, sheet.doc(), tab.Title, func(string) {})
				following.Lay(e.Content(), size)
				for range looks {
					for range changesPerLook {
						sheet.change()
						e.Show(sheet.doc())
						following.Stage.Relayout()
					}
					fresh.Lay(editor.New(fresh.Stage, host, sheet.doc(), tab.Title, func(string) {}).Content(), size)
					if difference := firstDifference(shownIn(following), shownIn(fresh)); difference != "" {
						t.Fatalf("%s\nafter %s", difference, strings.Join(sheet.log, ", "))
					}
				}
			})
		}
	}
}

// A changingSheet is edited, played and undone at random.
type changingSheet struct {
	versions []*sheets.Document
	tab      sheets.Tab
	effect   sheets.Action // that adds one
	random   *rand.Rand
	log      []string
}

func (s *changingSheet) doc() *sheets.Document { return s.versions[len(s.versions)-1] }

func oneOf[T any](random *rand.Rand, items []T) T { return items[random.IntN(len(items))] }

// change tries until the sheet accepts something.
func (s *changingSheet) change() {
	for {
		try := oneOf(s.random, []func() (*sheets.Document, string, error){s.edit, s.edit, s.edit, s.addRow, s.addEffect, s.act, s.goBack})
		after, what, err := try()
		if err == nil {
			s.versions, s.log = append(s.versions, after), append(s.log, what)
			return
		}
	}
}

func (s *changingSheet) edit() (*sheets.Document, string, error) {
	blocks := oneOf(s.random, [][]sheets.Block{s.doc().Game().Layout.Top, s.tab.Blocks})
	keys := append(sheets.Layout{Top: blocks}.Keys(s.doc()), sheets.KeyName)
	cell := s.doc().Values().Get(oneOf(s.random, keys))
	edit := sheets.Edit{Key: cell.Key, Text: s.textFor(cell.Spec)}
	after, err := s.doc().Set(edit)
	return after, fmt.Sprint(edit), err
}

func (s *changingSheet) textFor(spec sheets.Spec) string {
	switch options := s.doc().OptionsFor(spec); {
	case len(options) > 0:
		return oneOf(s.random, options).Key
	case spec.Kind == sheets.KindFlag:
		return oneOf(s.random, []string{"yes", "no"})
	case s.random.IntN(8) == 0:
		return ""
	}
	return strconv.Itoa(s.random.IntN(20))
}

func (s *changingSheet) addRow() (*sheets.Document, string, error) {
	list := oneOf(s.random, s.doc().Lists())
	column := list.Columns()[0]
	edit := sheets.Edit{Key: sheets.CellKey(list.Key, list.Len(), column.Key), Text: s.textFor(column.Spec)}
	after, err := s.doc().Set(edit)
	return after, fmt.Sprint(edit), err
}

func (s *changingSheet) addEffect() (*sheets.Document, string, error) { return s.perform(s.effect) }

func (s *changingSheet) act() (*sheets.Document, string, error) {
	return s.perform(oneOf(s.random, s.doc().Actions()))
}

func (s *changingSheet) perform(action sheets.Action) (*sheets.Document, string, error) {
	call := sheets.Call{Action: action.Key, Args: sheets.Given{}}
	for _, arg := range action.Args {
		if arg.Required {
			call.Args[arg.Key] = s.textFor(arg)
		}
	}
	after, _, err := s.doc().Do(sheets.Request{Call: call, Dice: dice.NewRoller(dice.Seeded(s.random.Uint64()))})
	return after, fmt.Sprint(call), err
}

func (s *changingSheet) goBack() (*sheets.Document, string, error) {
	version := s.random.IntN(len(s.versions))
	return s.versions[version], fmt.Sprint("back to version ", version), nil
}

// shownIn describes every word, tip and painted box in a window, and where each is. It includes the rows that are out of view.
func shownIn(w layouttest.Window) (lines []string) {
	walk(w.Content(), fyne.Position{}, func(object fyne.CanvasObject, _ fyne.Position) {
		if lazy, isLazy := object.(*widgets.Lazy); isLazy {
			lazy.Wake()
		}
	})
	w.Stage.Relayout()
	walk(w.Content(), fyne.Position{}, func(object fyne.CanvasObject, at fyne.Position) {
		switch object := object.(type) {
		case *canvas.Text:
			lines = append(lines, fmt.Sprintf("%q of size %v in %v at %v", object.Text, object.TextSize, object.Color, at))
		case *canvas.Rectangle:
			lines = append(lines, fmt.Sprintf("a box of %v in %v at %v", object.Size(), object.FillColor, at))
		case *widgets.Field:
			lines = append(lines, fmt.Sprintf("the field %s, with the options %v", object.Spec().Key, object.Spec().OptionKeys()))
		case *widgets.Entry:
			lines = append(lines, fmt.Sprintf("an entry of %v with %q at %v", object.Size(), object.Text, at))
		case interface{ Tip() string }:
			lines = append(lines, fmt.Sprintf("the tip %q", object.Tip()))
		}
	})
	return lines
}

// walk visits what is visible, but not the insides of an entry, which are Fyne's.
func walk(object fyne.CanvasObject, at fyne.Position, visit func(fyne.CanvasObject, fyne.Position)) {
	if !object.Visible() {
		return
	}
	visit(object, at)
	var children []fyne.CanvasObject
	switch object := object.(type) {
	case *widgets.Entry:
	case *fyne.Container:
		children = object.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(object).Objects()
	}
	for _, child := range children {
		walk(child, at.Add(child.Position()), visit)
	}
}

func firstDifference(got, want []string) string {
	got, want = append(slices.Clip(got), "the end"), append(slices.Clip(want), "the end")
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			return fmt.Sprintf("the editor shows %s, where a new one shows %s", got[i], want[i])
		}
	}
	return ""
}
