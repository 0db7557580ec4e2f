package cli

import (
	"fmt"
	"slices"

	"muster/export"
	"muster/sheets/library"
	"muster/sheets/session"
)

func readOwnLog(entry library.Entry) ([]library.LogEntry, error) { return library.ReadLog(entry.Path) }

func readSessionsLog(entry library.Entry) ([]library.LogEntry, error) {
	if !session.Is(entry.Doc) {
		return nil, fmt.Errorf("--players is for a session, and %s is not one", entry.Doc.Title())
	}
	return readOwnLog(entry)
}

func readPlayersLog(entry library.Entry) ([]library.LogEntry, error) {
	log, err := readSessionsLog(entry)
	return library.PlayersLog(log), err
}

// showPlayers prints the players' view of a session.
func (r *run) showPlayers(ref string) error {
	lib, entry, err := r.locate(ref)
	if err != nil {
		return err
	}
	log, err := readSessionsLog(entry)
	if err != nil {
		return err
	}
	table, err := lib.Session(entry.Doc)
	if err != nil {
		return err
	}
	slices.Reverse(log)
	view := library.ViewForPlayers(table, slices.Values(log), lib.Settings())
	return r.print(export.PlayersText(view), view)
}
