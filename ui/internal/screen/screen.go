// Package screen is the contract between the window and what it shows in its middle.
//
// Each screen is a package below this one. A screen is given a Navigator, and so knows the others only as Places.
// The window's jobs and side panes are given a Frame, and know the current screen only by the interfaces here.
package screen

import (
	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/sheets/session"
	"muster/ui/board"
	"muster/ui/editor"
	"muster/ui/widgets"
)

// A Screen is what the middle of the window shows.
type Screen interface {
	Content() fyne.CanvasObject
	// Update brings the screen up to date with the workspace, if it can.
	Update() Status
}

// A Status says what the window must do after an Update.
type Status int

// The statuses.
const (
	UpToDate Status = iota
	// Outdated asks for the screen to be built again. Any prompt stays open.
	Outdated
	// Gone means that the screen no longer applies, so the window goes to its place afresh.
	Gone
)

// Static is a screen that never changes.
type Static struct{ Body fyne.CanvasObject }

// Content implements Screen.
func (s Static) Content() fyne.CanvasObject { return s.Body }

// Update implements Screen.
func (Static) Update() Status { return UpToDate }

// WithWork is a screen that works in the background while it shows.
type WithWork interface {
	StartWork()
	StopWork()
}

// WithDoc is a screen with a document that the Sheet menu can act on.
type WithDoc interface {
	Doc() *sheets.Document
}

// WithFields is a screen in which its document is edited.
type WithFields interface {
	FocusName()
	// Offers lists what can be done on the screen, for the finder.
	Offers() []widgets.Offer
}

// WithSheet is a screen in which a character is edited, alone or within a session.
type WithSheet interface {
	WithDoc
	Editor() *editor.Editor
	// Set edits the character in one step.
	Set(...sheets.Edit) error
}

// WithStatBlock is a screen that can show a sheet in short, in place of its editor.
type WithStatBlock interface {
	ShowsStatBlock() bool
}

// WithTable is a screen of an open session: its board, or a member's sheet.
type WithTable interface {
	Session() *session.Session
	// Member is the one whose sheet is open, or nil on the board.
	Member() *session.Member
	Board() *board.Board
	Play(board.Move)
}

// WithList is a screen with one of the book's lists open.
type WithList interface {
	Game() *sheets.Game
	ImportCSV(path string)
}
