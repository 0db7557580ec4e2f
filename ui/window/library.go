package window

import (
	"cmp"
	"slices"
	"strings"

	"muster/internal/index"
	"muster/rules/dice"
	"muster/sheets"
	"muster/sheets/library"
	"muster/sheets/session"
	"muster/ui/board"
	"muster/ui/widgets"
)

func (w *Window) waysToStart(game *sheets.Game) []widgets.Offer {
	offers := []widgets.Offer{
		{Label: "Roll a " + game.Noun, Detail: game.Name, Do: func() { w.newRandom(game) }},
		{Label: "Blank " + game.Noun, Detail: game.Name, Do: func() { w.newBlank(game) }},
		{Label: "Sample " + game.Party, Detail: game.Name, Do: func() { w.addSamples(game) }},
	}
	for _, shortcut := range game.Shortcuts {
		offers = append(offers, widgets.Offer{Label: shortcut.Label, Detail: game.Name, Do: func() { w.newByShortcut(game, shortcut) }})
	}
	return offers
}

func (w *Window) waysToRun(game *sheets.Game) []widgets.Offer {
	return []widgets.Offer{
		{Label: "New session", Detail: game.Name, Do: func() { w.newSession(game) }},
		{Label: "Sample session", Detail: game.Name, Do: func() { w.addSampleSession(game) }},
	}
}

func (w *Window) newByShortcut(game *sheets.Game, shortcut sheets.Shortcut) {
	blank := game.Blank()
	var ask []sheets.Spec
	for _, key := range shortcut.Keys {
		ask = append(ask, blank.Values().Get(key).Needed().Or(""))
	}
	create := func(given sheets.Given) error {
		var edits []sheets.Edit
		for _, key := range shortcut.Keys {
			edits = append(edits, sheets.Edit{Key: key, Text: given[key]})
		}
		doc, err := blank.Set(edits...)
		if err != nil {
			return err
		}
		if doc, _, err = doc.Do(sheets.Request{Call: sheets.Call{Action: shortcut.Action}, Dice: dice.NewRoller(w.config.Dice)}); err == nil {
			w.commitAndOpen(library.Add("New "+doc.Title(), doc))
		}
		return err
	}
	w.stage.Ask(widgets.Anchor{}, widgets.Prompt{Title: shortcut.Label, Ask: ask, Answers: []widgets.Answer{{Label: "Create", Do: create}}})
}

// gamesBy lists the wargames, or else the role-playing games.
func (w *Window) gamesBy(wargame bool) sheets.Games {
	return slices.DeleteFunc(slices.Clone(w.config.Library.Games()), func(game *sheets.Game) bool { return game.Wargame != wargame })
}

func (w *Window) waysWith(games ...*sheets.Game) (offers []widgets.Offer) {
	for _, game := range games {
		offers = slices.Concat(offers, w.waysToStart(game), w.waysToRun(game))
	}
	return offers
}

func (w *Window) newMenu(anchor widgets.Anchor) {
	var names []string
	for _, game := range w.gamesBy(true) {
		names = append(names, game.Name)
	}
	wargames := widgets.Offer{Label: "Wargames…", Detail: "unit cards", Also: strings.Join(names, " "), Do: func() { w.stage.Menu(anchor, w.waysWith(w.gamesBy(true)...)...) }}
	w.stage.Menu(anchor, append(w.waysWith(w.gamesBy(false)...), wargames)...)
}

func (w *Window) sheetMenu(anchor widgets.Anchor, doc *sheets.Document) {
	if w.workspace.Get(doc.ID()).Trashed {
		w.stage.Menu(anchor, widgets.Offer{Label: "Restore", Do: func() { w.restore(doc.ID()) }})
		return
	}
	var offers []widgets.Offer
	for _, command := range w.sheetCommands() {
		if command.forSessions && !session.Is(doc) {
			continue
		}
		offers = append(offers, widgets.Offer{Label: command.label, Do: func() {
			// A foe's sheet is not in the library.
			if state := w.workspace.Get(doc.ID()); !state.Trashed {
				command.do(cmp.Or(state.Doc, doc))
			}
		}})
	}
	w.stage.Menu(anchor, offers...)
}

// commitAndOpen makes a step, and shows the first sheet in it.
func (w *Window) commitAndOpen(step library.Step) bool {
	if !w.report(w.workspace.Commit(step)) {
		return false
	}
	w.sidebar.showLibrary()
	w.open(step.Changes[0].ID())
	return true
}

func (w *Window) newBlank(game *sheets.Game) {
	if w.commitAndOpen(library.Add("New "+game.Noun, game.Blank())) {
		w.editor.FocusName()
	}
}

// newRandom uses the computer's dice even for a player who rolls their own:
// it takes dozens, of odd sizes.
func (w *Window) newRandom(game *sheets.Game) {
	if doc, err := game.Random(dice.NewRoller(w.config.Dice), nil); w.report(err) {
		w.commitAndOpen(library.Add("Roll "+doc.Title(), doc))
	}
}

func (w *Window) addSamples(game *sheets.Game) {
	if samples, err := game.Samples(); w.report(err) {
		w.addMissing("Add the sample "+game.Party, samples)
	}
}

// addMissing adds the samples that are missing, leaves alone any that have been
// played, and opens the first.
func (w *Window) addMissing(label string, samples []*sheets.Document) {
	var missing []*sheets.Document
	var restored []library.Change
	for _, sample := range samples {
		switch state := w.workspace.Get(sample.ID()); {
		case state.Doc == nil:
			missing = append(missing, sample)
		case state.Trashed:
			restored = append(restored, library.Restore(state.Doc).Changes...)
		}
	}
	step, err := library.AddSamples(label, missing)
	if !w.report(err) {
		return
	}
	step.Changes = append(step.Changes, restored...)
	if len(step.Changes) == 0 || w.report(w.workspace.Commit(step)) {
		w.sidebar.showLibrary()
		w.open(samples[0].ID())
	}
}

func (w *Window) rename(doc *sheets.Document) {
	if w.doc() != doc {
		w.open(doc.ID())
	}
	if w.editor != nil {
		w.editor.FocusName()
	} else if w.board != nil {
		w.board.FocusName()
	}
}

func (w *Window) duplicate(doc *sheets.Document) {
	w.commitAndOpen(library.Add("Duplicate "+doc.Title(), doc.Duplicate(doc.Title()+" (copy)")))
}

// deleteSheet first tells of any session that would miss it.
func (w *Window) deleteSheet(doc *sheets.Document) {
	if m := w.member(); m != nil && m.SheetID() == "" && m.Sheet.ID() == doc.ID() {
		w.play(board.Move{Title: "Remove", Call: sheets.Call{Action: session.ActionRemove, Args: sheets.Given{"who": m.ID}}})
		return
	}
	sessions := w.sessionsWith(doc)
	if len(sessions) == 0 {
		w.moveToTrash(doc)
		return
	}
	w.stage.Ask(widgets.Anchor{}, widgets.Prompt{
		Title:   doc.Title() + " is in a session",
		Message: "The party of " + strings.Join(sessions, " and of ") + " will show this member as missing, until the sheet is restored from the trash.",
		Answers: []widgets.Answer{{Label: "Delete anyway", Do: func(sheets.Given) error { w.moveToTrash(doc); return nil }}},
	})
}

func (w *Window) moveToTrash(doc *sheets.Document) {
	if doc.ID() == w.shown.id {
		w.show(w.neighborOf(doc))
	}
	if w.report(w.workspace.Commit(library.Trash(doc))) {
		w.stage.Toast(doc.Title()+" is in the trash.", widgets.Offer{Label: "Restore", Do: func() { w.restore(doc.ID()) }})
	}
}

// neighborOf is what to show once a sheet has gone.
func (w *Window) neighborOf(doc *sheets.Document) screen {
	isIt := func(sheet *index.Header) bool { return sheet.ID == doc.ID() }
	headers := w.workspace.Headers(false)
	i := max(0, slices.IndexFunc(headers, isIt))
	if headers = slices.DeleteFunc(headers, isIt); len(headers) == 0 {
		return screen{}
	}
	return screen{id: headers[min(i, len(headers)-1)].ID}
}

func (w *Window) restore(id string) {
	if state := w.workspace.Get(id); state.Trashed {
		w.commitAndOpen(library.Restore(state.Doc))
	}
}

func (w *Window) emptyTrash() {
	if w.report(w.workspace.Commit(library.Purge(w.workspace.Sheets(true)...))) {
		w.stage.Toast("The trash is emptied. Undo brings it back until Muster is closed.")
	}
}
