package window

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/rules/dice"
	"muster/sheets"
	"muster/sheets/library"
	"muster/sheets/session"
	"muster/ui/editor"
	"muster/ui/internal/screen"
	"muster/ui/widgets"
)

// A player uses the window as a person does: by what is written on it.
type player struct {
	*Window
	t       testing.TB
	dice    *dice.Typed
	posted  chan func()
	scrolls bool   // to look at what is out of view
	chosen  string // what the next file dialog gives
}

func (p *player) Open(string, string, ...string) (string, error) { return p.chosen, nil }
func (p *player) Save(_, _, _, _ string) (string, error)         { return p.chosen, nil }

func start(t *testing.T) *player { return startIn(t, t.TempDir()) }

func startIn(t testing.TB, dir string) *player {
	lib, err := library.Open(dir, sheetstest.Games(t), time.Now)
	check.OK(t, err)
	p := &player{t: t, scrolls: true, dice: &dice.Typed{Rest: dice.Seeded(1)}, posted: make(chan func(), 100_000)}
	p.Window = New(Config{
		App: test.NewTempApp(t), Library: lib, Files: p, Dice: p.dice, Now: time.Now,
		Post: func(work func()) { p.posted <- work }, Getenv: func(string) string { return "" },
		ForecastPause: time.Hour, // so that none runs but in the tests of the forecast
	})
	t.Cleanup(func() { check.OK(t, p.Close()) })
	return p
}

// bannister opens the first sample: ST 80, AL 66, AG 55, MO 49, karmic, afraid of snakes.
func bannister(t *testing.T) *player { return start(t).click("Sample squad") }

// walk visits what is visible in the top popup, or else in the window.
func (p *player) walk(visit func(object fyne.CanvasObject, parents []fyne.CanvasObject)) {
	var descend func(fyne.CanvasObject, []fyne.CanvasObject)
	descend = func(object fyne.CanvasObject, parents []fyne.CanvasObject) {
		if !object.Visible() {
			return
		}
		if lazy, ok := object.(*widgets.Lazy); ok && p.scrolls {
			lazy.Wake()
		}
		visit(object, parents)
		var children []fyne.CanvasObject
		switch object := object.(type) {
		case *fyne.Container:
			children = object.Objects
		case fyne.Widget:
			children = test.WidgetRenderer(object).Objects()
		}
		for _, child := range children {
			descend(child, append(parents, object))
		}
	}
	root := p.frame.Canvas().Content()
	if top := p.frame.Canvas().Overlays().Top(); top != nil {
		root = top
	}
	descend(root, nil)
}

func textOf(object fyne.CanvasObject) string {
	if text, ok := object.(*widgets.Text); ok {
		return text.String()
	}
	return ""
}

func (p *player) screenText() string {
	var texts []string
	p.walk(func(object fyne.CanvasObject, _ []fyne.CanvasObject) {
		if text := textOf(object); text != "" {
			texts = append(texts, text)
		}
	})
	return "|" + strings.Join(texts, "|") + "|"
}

// sees checks for texts on the screen. "|" stands between one label and the next.
func (p *player) sees(texts ...string) *player {
	p.t.Helper()
	check.Text(p.t, p.screenText(), texts...)
	return p
}

func (p *player) doesNotSee(text string) *player {
	p.t.Helper()
	if strings.Contains(p.screenText(), text) {
		p.t.Errorf("%q is on the screen: %s", text, p.screenText())
	}
	return p
}

// waitsFor runs what the background has posted until the text appears.
func (p *player) waitsFor(text string) *player {
	p.t.Helper()
	for !strings.Contains(p.screenText(), text) {
		select {
		case work := <-p.posted:
			work()
		case <-time.After(time.Minute):
			p.t.Fatalf("%q never appeared: %s", text, p.screenText())
		}
	}
	return p
}

// target is the first thing that can be clicked and has the label on it.
func (p *player) target(label string) fyne.Tappable {
	p.t.Helper()
	var found fyne.Tappable
	p.walk(func(object fyne.CanvasObject, parents []fyne.CanvasObject) {
		if found != nil || textOf(object) != label {
			return
		}
		for _, holder := range append(parents, object)[1:] { // a popup's own tap closes it
			if tappable, ok := holder.(fyne.Tappable); ok {
				found = tappable
			}
		}
	})
	if found == nil {
		p.t.Fatalf("there is no %q to click: %s", label, p.screenText())
	}
	return found
}

func (p *player) click(labels ...string) *player {
	p.t.Helper()
	for _, label := range labels {
		test.Tap(p.target(label))
	}
	return p
}

func (p *player) field(key string) *widgets.Field {
	p.t.Helper()
	var found *widgets.Field
	p.walk(func(object fyne.CanvasObject, _ []fyne.CanvasObject) {
		if field, ok := object.(*widgets.Field); ok && found == nil && field.Spec().Key == key {
			found = field
		}
	})
	if found == nil {
		p.t.Fatalf("there is no field %s: %s", key, p.screenText())
	}
	return found
}

// fills replaces a field's text, a key at a time.
func (p *player) fills(key, text string) *player {
	p.t.Helper()
	p.field(key).Focus()
	p.frame.Canvas().Focused().(fyne.Shortcutable).TypedShortcut(&fyne.ShortcutSelectAll{})
	return p.types(text)
}

func (p *player) types(text string) *player {
	for _, letter := range text {
		p.frame.Canvas().Focused().TypedRune(letter)
	}
	return p
}

func (p *player) presses(key fyne.KeyName) *player {
	p.frame.Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: key})
	return p
}

func (p *player) enters(key, text string) *player {
	p.t.Helper()
	return p.fills(key, text).presses(fyne.KeyReturn)
}

func (p *player) menu(label string) *player {
	p.t.Helper()
	for _, menu := range p.frame.MainMenu().Items {
		for _, item := range menu.Items {
			if item.Label == label {
				item.Action()
				return p
			}
		}
	}
	p.t.Fatalf("there is no menu item %q", label)
	return p
}

// willRoll decides what the computer's next dice show.
func (p *player) willRoll(faces ...int) *player {
	p.dice.Left = faces
	return p
}

func (p *player) has(pairs string) *player {
	p.t.Helper()
	sheet := sheetstest.New(p.t, "recon", "")
	sheet.Doc = p.doc()
	sheet.Want(pairs)
	return p
}

func (p *player) doc() *sheets.Document     { return screen.OpenDoc(p.router) }
func (p *player) session() *session.Session { return screen.OpenSession(p.router) }
func (p *player) table() screen.WithTable   { return p.router.current.(screen.WithTable) }
func (p *player) editor() *editor.Editor    { return p.router.current.(screen.WithSheet).Editor() }

// commitAndOpen makes a step, and shows the first sheet in it.
func (p *player) commitAndOpen(step library.Step) {
	p.t.Helper()
	check.OK(p.t, p.env.Workspace.Commit(step))
	p.router.OpenListed(step.Changes[0].ID())
}

func (p *player) open(id string) { p.router.Open(id) }
