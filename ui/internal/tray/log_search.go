package tray

import (
	"slices"
	"strconv"

	"muster/sheets/library"
	"muster/ui/internal/app"
)

// A logQuery says which entries of a log to show.
type logQuery struct {
	id, words string
	// night is the number of the one game night to show, oldest first. With 0 it is the whole log, newest first.
	night     int
	withEdits bool
	limit     int
}

func (q logQuery) needsWholeLog() bool { return q.words != "" || q.night > 0 }

func (q logQuery) admits(entry library.LogEntry) bool {
	return (!entry.Edit || q.withEdits) && entry.Matches(q.words)
}

// A logAnswer is what a query has found. It has one entry past the limit, if there are more.
type logAnswer struct {
	logQuery
	entries []library.LogEntry
	problem error
}

// add reports whether there is room for another.
func (a *logAnswer) add(entry library.LogEntry) (hasRoom bool) {
	if a.admits(entry) {
		a.entries = append(a.entries, entry)
	}
	return len(a.entries) <= a.limit
}

// answerAtOnce looks at the end of the log alone.
func (q logQuery) answerAtOnce(workspace *library.Workspace) logAnswer {
	const mostSearched = 500
	answer, seen := logAnswer{logQuery: q}, 0
	if q.night > 0 {
		return answer
	}
	for entry := range workspace.Latest(q.id) {
		seen++
		if !answer.add(entry) || q.needsWholeLog() && seen == mostSearched {
			break
		}
	}
	return answer
}

// answerInFull reads the whole log, so it is not for the UI thread.
func (q logQuery) answerInFull(workspace *library.Workspace) logAnswer {
	answer := logAnswer{logQuery: q}
	log, err := workspace.WholeLog(q.id)
	switch {
	case err != nil:
	case q.night > 0:
		log, err = library.NightIn(log, strconv.Itoa(q.night))
	default:
		slices.Reverse(log)
	}
	answer.problem = err
	for _, entry := range log {
		if !answer.add(entry) {
			break
		}
	}
	return answer
}

// A logSearch answers queries in the background, one at a time.
type logSearch struct {
	env *app.Env
	// onAnswer is given each answer in full, on the UI thread.
	onAnswer func(logAnswer)
	busy     bool
	next     *logQuery
}

func (s *logSearch) start(query logQuery) {
	if s.busy {
		s.next = &query
		return
	}
	s.busy, s.next = true, nil
	work := func() (logAnswer, error) { return query.answerInFull(s.env.Workspace), nil }
	app.InBackground(s.env, work, func(answer logAnswer) {
		s.busy = false
		s.onAnswer(answer)
		if s.next != nil {
			s.start(*s.next)
		}
	})
}
