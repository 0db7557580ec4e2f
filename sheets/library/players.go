package library

import (
	"iter"
	"strings"

	"muster/sheets/session"
)

// PlayersLog is a session's log as the players saw it. It is made of each step's Notice and time, and of nothing else.
func PlayersLog(log []LogEntry) []LogEntry {
	seen := []LogEntry{}
	for _, entry := range log {
		if entry.Public == nil || entry.Undone || entry.Undoes != "" || entry.Redoes != "" {
			continue
		}
		notice := *entry.Public
		if notice.HasRoll() {
			notice.News = strings.TrimPrefix(notice.News, notice.Title+".")
		} else {
			notice.Title, notice.News, _ = strings.Cut(notice.News, "\n")
		}
		text := strings.TrimSpace(notice.Text + "\n" + strings.TrimSpace(notice.News))
		seen = append(seen, LogEntry{Time: entry.Time, Title: strings.TrimSuffix(notice.Title, "."), Text: text, Night: entry.Night})
	}
	return seen
}

// ViewForPlayers is what the players' view shows, given the session's log, newest first.
func ViewForPlayers(table *session.Session, log iter.Seq[LogEntry], settings Settings) session.PlayersView {
	var latest session.Notice
	for entry := range log {
		if entry.Public.HasRoll() {
			latest = *entry.Public
			break
		}
		if ending, isOver := entry.Public.Ending(); isOver && table.Round() == 0 {
			latest = ending
			break
		}
	}
	view := table.ForPlayers(latest)
	if settings.HideRolls {
		view.HideRolls()
	}
	return view
}

// partsAfter are the members' own entries for undoing or redoing a step whose label may give a secret away.
func (s Step) partsAfter(verb string, whole LogEntry) map[string]LogEntry {
	if !s.isSecret {
		return nil
	}
	parts := make(map[string]LogEntry, len(s.Parts))
	for id, part := range s.Parts {
		parts[id] = LogEntry{Title: verb + " " + part.Title, Edit: part.Edit, Undoes: whole.Undoes, Redoes: whole.Redoes}
	}
	return parts
}
