package window

import (
	"errors"
	"slices"

	"muster/rules/dice"
	"muster/sheets"
	"muster/sheets/library"
	"muster/ui/editor"
	"muster/ui/widgets"
)

// host connects an editor to the sheet with the given id.
func (w *Window) host(id string) editor.Host {
	return editor.Host{
		Type:         func(edit sheets.Edit) error { return w.workspace.Type(id, edit) },
		EndTyping:    w.workspace.EndTyping,
		CancelTyping: func(key string) { w.report(w.workspace.CancelTyping(id, key)) },
		Perform:      w.perform,
		Calculate:    func(calc sheets.Action, anchor widgets.Anchor) { w.calculate(w.doc().Game(), calc, anchor) },
		Portrait:     w.portraitMenu,
		More:         func(anchor widgets.Anchor) { w.sheetMenu(anchor, w.doc()) },
		Export:       func() { w.exportAs(pdfFormat)(w.doc()) },
		SaveToBook:   w.saveRowToBook,
		Units:        w.units(),
		ShowRule:     w.showRule,
		Print:        func() { w.printSheet(w.doc()) },
	}
}

// An attempt is something that rolls dice or asks questions. It is run again
// with each answer, and with the dice so far, until it goes through.
type attempt struct {
	window    *Window
	title     string
	about     string // what it is done to, for the title of a prompt
	anchor    widgets.Anchor
	run       func(sheets.Request) error
	call      sheets.Call
	faces     []int
	rollRest  bool
	confirmed bool
}

// perform does an action on the open sheet. With ask, it first asks for every argument.
func (w *Window) perform(call sheets.Call, ask bool, anchor widgets.Anchor, done func()) {
	action, err := w.doc().Action(call.Action)
	if !w.report(err) {
		return
	}
	a := attempt{window: w, title: action.Label, about: action.Chosen(call.Args), anchor: anchor, call: call, run: func(request sheets.Request) error {
		step, _, err := library.Act(w.doc(), request)
		if err == nil {
			err = w.workspace.Commit(step)
		}
		if err == nil {
			done()
		}
		return err
	}}
	if !ask {
		w.report(a.try())
		return
	}
	a.askFor(action.Help, slices.DeleteFunc(slices.Clone(action.Args), func(arg sheets.Spec) bool { return call.Args[arg.Key] != "" }))
}

// consult returns an attempt at something that changes no sheet, and is only logged.
func (w *Window) consult(title, key string, run func(sheets.Request) (sheets.Outcome, error)) attempt {
	return attempt{window: w, title: title, call: sheets.Call{Action: key}, run: func(request sheets.Request) error {
		outcome, err := run(request)
		switch {
		case err != nil:
		case w.table != nil:
			w.workspace.RecordAtTable(w.shown.id, outcome, w.tray.hidden.Checked())
		default:
			w.workspace.Record(w.shown.id, outcome)
		}
		return err
	}}
}

func (w *Window) calculate(game *sheets.Game, calc sheets.Action, anchor widgets.Anchor) {
	a := w.consult(calc.Label, calc.Key, game.Calculate)
	a.anchor = anchor
	a.askFor(calc.Help, calc.Args)
}

// try runs the attempt, and asks for what it lacks. It returns a refusal.
func (a attempt) try() error {
	source := &dice.Typed{Left: a.faces}
	if a.rollRest || !a.window.settings.OwnDice {
		source.Rest = a.window.config.Dice
	}
	roller := dice.NewRoller(source)
	err := a.run(sheets.Request{Call: a.call, Dice: roller, Interactive: true, Confirmed: a.confirmed})
	a.faces = roller.Rolled()
	if missing, ok := errors.AsType[*dice.MissingError](err); ok {
		a.askForDice(missing.Throw)
		return nil
	}
	if err == nil {
		a.window.panes.prefer(false) // the result is in the log
	}
	question, ok := errors.AsType[*sheets.Question](err)
	switch {
	case !ok:
		return err
	case len(question.Ask) == 0:
		a.confirmed = true
	}
	if len(a.faces) > 0 {
		a.anchor = widgets.Anchor{} // a stray click must not throw away dice already rolled
	}
	a.askFor(question.Prompt, question.Ask)
	return nil
}

func (a attempt) askFor(message string, args []sheets.Spec) {
	args = slices.Clone(args)
	for i, arg := range args {
		args[i] = a.window.doc().AsChoice(arg)
	}
	a.window.stage.Ask(a.anchor, widgets.Prompt{
		Title: a.title + a.about, Message: message, Ask: args,
		Answers: []widgets.Answer{{Label: a.title, Do: func(given sheets.Given) error {
			for _, arg := range args {
				if arg.Required && given[arg.Key] == "" {
					return &sheets.FieldError{Key: arg.Key, Label: arg.Label, Problem: "must be filled in"}
				}
			}
			next := a
			next.call.Args = a.call.Args.With(given)
			return next.try()
		}}},
	})
}
