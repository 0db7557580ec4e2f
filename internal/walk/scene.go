package walk

import (
	"fmt"
	"strings"

	"muster/sheets"
	"muster/sheets/session"
)

// walkScenes plays the scripts for what chance seldom reaches.
func (w *walker) walkScenes() {
	for i, script := range append([]string{sceneForAll}, scenes[w.game.Key]...) {
		w.startChapter(fmt.Sprint("scene ", i+1))
		t := w.newSession(0)
		t.files["first"], t.files["second"] = w.old[Sample][0], w.old[Sample][1]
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
func (t *table) playLine(words []string) {
	args := sheets.Given{}
	for _, word := range words {
		if key, text, found := strings.Cut(word, "="); found {
			args[key] = text
		}
	}
	if words[0] == "try" {
		t.tryOften(words[1], args)
	} else {
		t.do(words[0], args)
	}
}

// tryOften chooses at random the arguments that are not fixed.
func (t *table) tryOften(action string, fixed sheets.Given) {
	const tries = 60 // so that nearly every face of a d20 comes up
	m, target := t.session.Members()[0], t.session.Members()[1]
	if !t.words.has(dealing, action) {
		target = nil
	}
	b := new(batch)
	for range tries {
		call := t.allowedAct(m, target, action)
		t.try(b, sheets.Call{Action: call.Action, Args: call.Args.With(fixed)})
	}
	t.recordBatch("try "+callText(sheets.Call{Action: action, Args: fixed}), b)
}
