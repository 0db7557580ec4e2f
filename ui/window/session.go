package window

import (
	"cmp"
	"errors"
	"slices"

	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/sheets/library"
	"muster/sheets/session"
	"muster/ui/board"
	"muster/ui/editor"
	"muster/ui/theme"
	"muster/ui/widgets"
)

// shelf is the library as a session sees it.
func (w *Window) shelf() session.Shelf { return library.ShelfOf(w.workspace.Get) }

// openTable gathers the session with the given id. earlier, which may be nil,
// is that session as it was last gathered.
func (w *Window) openTable(id string, earlier *session.Session) (*session.Session, error) {
	state := w.workspace.Get(id)
	if state.Doc == nil || state.Trashed {
		return nil, errors.New("the session is no longer in the library")
	}
	return cmp.Or(earlier, &session.Session{}).Reopen(state.Doc, w.shelf())
}

// member is the one whose sheet is open within a session, or nil.
func (w *Window) member() *session.Member {
	if w.table == nil {
		return nil
	}
	if m := w.table.Member(w.shown.member); m != nil && m.Sheet != nil {
		return m
	}
	return nil
}

// sessionScreen is the board, or the sheet of one of its members.
func (w *Window) sessionScreen() fyne.CanvasObject {
	table, err := w.openTable(w.shown.id, w.table)
	if w.table = table; err != nil {
		return w.plainScreen(widgets.NewText(w.doc().Title(), screenTitle), widgets.NewText(sheets.Sentence(err), widgets.Paragraph))
	}
	if w.board == nil {
		w.board = board.New(w.stage, w.boardHost(), table)
	}
	m := w.member()
	if m == nil {
		w.shown.member = ""
		return w.board.Content()
	}
	w.editor = editor.New(w.stage, w.memberHost(m.ID), m.Sheet, w.settings.Tab, w.onTab)
	back := w.stage.NewButton(widgets.Face{Label: "Back to the table", Icon: theme.BackIcon, Emphasis: widgets.Primary}, func() { w.open(w.shown.id) })
	note := widgets.NewText("In "+table.Doc().Title()+": rolls go in its log.", widgets.Caption)
	strip := widgets.On(widgets.Look{Fill: theme.Tint}, widgets.Inset(4, 14, widgets.Row(10, []float32{0, 1}, back, note)))
	return widgets.Between(strip, w.editor.Content(), nil)
}

// refreshTable brings the board up to date, and reports whether the screen still applies.
func (w *Window) refreshTable() bool {
	table, err := w.openTable(w.shown.id, w.table)
	if err != nil || w.table == nil || table.Rules() != w.table.Rules() {
		stillBroken := err != nil && w.table == nil
		w.board = nil
		return stillBroken
	}
	w.table = table
	w.board.Show(table)
	return w.shown.member == "" || w.member() != nil
}

func (w *Window) boardHost() board.Host {
	return board.Host{
		Host: w.typingHost(func(_ *session.Session, key string) string { return key }, ""),
		Play: w.play,
		Act:  w.play,
		Set: func(edits ...sheets.Edit) error {
			step, err := library.EditSession(w.table, edits...)
			if err != nil {
				return err
			}
			return w.workspace.Commit(step)
		},
		Library:     w.sheetsForTable,
		OpenMember:  func(id string) { w.show(screen{id: w.shown.id, member: id}) },
		OpenPlayers: w.openPlayers,
	}
}

// sheetsForTable reads the library's sheets of the open session's game.
func (w *Window) sheetsForTable() (docs []*sheets.Document) {
	for _, sheet := range w.workspace.Headers(false) {
		if sheet.Kind != w.table.Rules().Key {
			continue
		}
		if doc := w.workspace.Get(sheet.ID).Doc; doc != nil {
			docs = append(docs, doc)
		}
	}
	return docs
}

// typingHost edits the open session. keyOf turns a field's key into the
// session's, and owner tells one member's fields from another's.
func (w *Window) typingHost(keyOf func(table *session.Session, key string) string, owner string) editor.Host {
	id := w.shown.id
	host := w.host(id)
	host.CancelTyping = func(key string) { w.report(w.workspace.CancelTyping(id, owner+key)) }
	host.Type = func(edit sheets.Edit) error {
		return w.workspace.TypeIn(id, owner+edit.Key, func(doc *sheets.Document, known func(string) library.State) (library.Step, error) {
			table, err := session.Open(doc, library.ShelfOf(known))
			if err != nil {
				return library.Step{}, err
			}
			return library.EditSession(table, sheets.Edit{Key: keyOf(table, edit.Key), Text: edit.Text})
		})
	}
	return host
}

// memberHost connects an editor to a member, through the session.
func (w *Window) memberHost(id string) editor.Host {
	host := w.typingHost(func(table *session.Session, key string) string { return table.KeyOf(table.Member(id), key) }, id+".")
	host.Perform = func(call sheets.Call, ask bool, anchor widgets.Anchor, done func()) {
		move := board.NewMove(call, ask, nil, w.member())
		move.Anchor, move.Done = anchor, done
		w.play(move)
	}
	return host
}

// play makes a move in the open session.
func (w *Window) play(move board.Move) {
	if move.Request != nil {
		move.Call, move.Request.Hidden = move.Request.Call, w.tray.hidden.Checked()
	}
	a := attempt{window: w, title: move.Title, about: move.About, anchor: move.Anchor, call: move.Call, rollRest: move.ComputerRolls}
	a.run = func(request sheets.Request) error {
		if w.table == nil {
			return errors.New("the session is no longer open")
		}
		event, err := makeMove(w.table, move, request)
		if err == nil {
			err = w.workspace.Commit(library.Played(event))
		}
		if err == nil && move.Done != nil {
			move.Done()
		}
		return err
	}
	if len(move.Ask) > 0 {
		a.askFor(move.Help, move.Ask)
	} else {
		w.report(a.try())
	}
}

// makeMove plays a move with a request that has its call, any answers, and the dice.
func makeMove(table *session.Session, move board.Move, request sheets.Request) (session.Event, error) {
	if move.Request == nil {
		return table.Do(request)
	}
	typed := *move.Request
	typed.Request = request
	played, err := table.Act(typed)
	if err != nil {
		return session.Event{}, err
	}
	return played.Event(), nil
}

func (w *Window) nextTurn() {
	if w.board == nil {
		w.stage.Toast("Open a session first.")
		return
	}
	w.board.NextTurn(widgets.Anchor{})
}

func (w *Window) newSession(game *sheets.Game) {
	doc, err := session.New(session.Kind(w.config.Library.Games()), sheets.Edit{Key: session.KeyRules, Text: game.Key})
	if w.report(err) && w.commitAndOpen(library.Add("New session", doc)) {
		w.board.FocusName()
	}
}

// addSampleSession brings its party with it.
func (w *Window) addSampleSession(game *sheets.Game) {
	sample, err := session.Sample(w.config.Library.Games(), game)
	if !w.report(err) {
		return
	}
	if party, err := game.Samples(); w.report(err) {
		party = slices.DeleteFunc(party, func(doc *sheets.Document) bool { return !session.Seats(sample, doc.ID()) })
		w.addMissing("Add the sample session", append([]*sheets.Document{sample}, party...))
	}
}

// sessionsWith names the sessions that a sheet is in.
func (w *Window) sessionsWith(doc *sheets.Document) (titles []string) {
	for _, other := range w.workspace.Headers(false) {
		if slices.Contains(other.Party, doc.ID()) {
			titles = append(titles, other.Title)
		}
	}
	return titles
}
