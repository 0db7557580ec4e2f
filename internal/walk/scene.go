package walk

import (
	"fmt"
	"slices"
	"strings"

	"muster/sheets"
	"muster/sheets/session"
)

// walkScenes plays the scripts for what chance seldom reaches.
func (w *walker) walkScenes() {
	for i, script := range append([]string{sceneForAll}, scenes[w.game.Key]...) {
		w.startChapter(fmt.Sprint("scene ", i+1))
		t := w.newSession(0)
		samples := must(w.game.Samples())
		t.files["first"], t.files["second"] = samples[0], samples[1]
		t.do(session.ActionAdd, sheets.Given{"file": "first"})
		t.do(session.ActionAdd, sheets.Given{"file": "second", "side": "foes"})
		for line := range strings.Lines(strings.TrimSpace(script)) {
			t.playLine(strings.Fields(line))
		}
	}
}

// playLine plays one line of a script, which is one of:
//
//	set KEY=TEXT...            edits the session
//	try ACTION ARG=TEXT...     has member 1 try a sheet's action many times, toward member 2 if it can be
//	ACTION ARG=TEXT...         does one of the session's actions
//
// A "~" in a text is a space.
func (t *table) playLine(words []string) {
	var edits []sheets.Edit
	args := sheets.Given{}
	for _, word := range words {
		if key, text, found := strings.Cut(strings.ReplaceAll(word, "~", " "), "="); found {
			edits = append(edits, sheets.Edit{Key: key, Text: text})
			args[key] = text
		}
	}
	switch words[0] {
	case "set":
		t.set(edits...)
	case "try":
		t.tryOften(words[1], args)
	default:
		t.do(words[0], args)
	}
}

// tryOften chooses at random the arguments that are not fixed.
func (t *table) tryOften(key string, fixed sheets.Given) {
	const tries = 12
	m, target := t.session.Members()[0], t.session.Members()[1]
	isKey := func(action sheets.Action) bool { return action.Key == key }
	if !slices.ContainsFunc(t.dealings(m.Sheet, target.Sheet), isKey) {
		target = nil
	}
	doc, b := m.Facing(target), new(batch)
	for range tries {
		call, _ := t.allowedCall(doc, must(doc.Action(key)))
		t.try(b, sheets.Call{Action: session.ActionAct, Args: t.actArgs(call, m.ID, target).With(fixed)})
	}
	t.recordBatch("try "+t.callText(sheets.Call{Action: key, Args: fixed}), b)
}
