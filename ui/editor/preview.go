package editor

import (
	"maps"

	"muster/sheets"
)

// actionFor is Document.Action, made once for each version of the sheet.
func (e *Editor) actionFor(key string) (*sheets.Action, error) {
	if known := e.actions[key]; known != nil {
		return known, nil
	}
	action, err := e.doc.Action(key)
	if err != nil {
		return nil, err
	}
	e.actions[key] = &action
	return &action, nil
}

// call gathers a button's arguments: its own, those typed, and its row's.
func (b *bar) call(action sheets.Action, button sheets.Button, row sheets.Given) sheets.Call {
	given := sheets.Given{}
	for _, arg := range action.Args {
		if text, typed := b.typed[arg.Key]; typed && !button.Ask {
			given[arg.Key] = text
		}
		if number, inRow := row[arg.List]; inRow {
			given[arg.Key] = number
		}
	}
	maps.Copy(given, button.Args)
	return sheets.Call{Action: button.Action, Args: given}
}

// A previewer finds a button's odds and refusal. It keeps the button's call from one change of the sheet to the next.
type previewer struct {
	bar    *bar
	button sheets.Button
	row    sheets.Given
	menu   []*previewer

	help    string // the action's, as of the last preview
	given   sheets.Given
	call    *sheets.Previewer
	args    []sheets.Spec // that the call was gathered for
	retyped int           // the bar's count at that time
}

func (b *bar) newPreviewer(button sheets.Button, row sheets.Given) *previewer {
	p := &previewer{bar: b, button: button, row: row}
	for _, item := range button.Menu {
		p.menu = append(p.menu, b.newPreviewer(item, row))
	}
	return p
}

// preview is for a button that is looked at once.
func (b *bar) preview(button sheets.Button, row sheets.Given) sheets.Preview {
	return b.newPreviewer(button, row).preview()
}

func (p *previewer) preview() sheets.Preview {
	if p.menu != nil {
		return p.previewMenu()
	}
	action, err := p.bar.actionFor(p.button.Action)
	if err != nil {
		p.help = ""
		return sheets.Preview{Refusal: err}
	}
	p.help = action.Help
	if p.call == nil || p.retyped != p.bar.retyped || !sameArgs(p.args, action.Args) {
		p.given = p.bar.call(*action, p.button, p.row).Args
		p.call, p.args, p.retyped = sheets.NewPreviewer(p.given), action.Args, p.bar.retyped
	}
	own := p.call.Preview(p.bar.doc, action)
	if revise := p.bar.host.Revise; revise != nil {
		return revise(sheets.Call{Action: p.button.Action, Args: p.given}, own)
	}
	return own
}

// previewMenu refuses a menu if all of it is refused, for the first item's reason.
func (p *previewer) previewMenu() sheets.Preview {
	var first sheets.Preview
	for i, item := range p.menu {
		preview := item.preview()
		if preview.Refusal == nil {
			return sheets.Preview{}
		}
		if i == 0 {
			first = preview
		}
	}
	return first
}

// sameArgs compares as much of two actions' arguments as a call is gathered by.
func sameArgs(a, b []sheets.Spec) bool {
	if len(a) != len(b) {
		return false
	}
	for i := range a {
		if a[i].Key != b[i].Key || a[i].List != b[i].List {
			return false
		}
	}
	return true
}
