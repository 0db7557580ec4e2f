package window

import (
	"time"

	"muster/sheets"
	"muster/ui/widgets"
)

// Close saves what is left, once the window has gone.
func (w *Window) Close() error {
	w.closed.Store(true)
	if w.router != nil {
		w.router.stopWork()
	}
	<-w.loaded
	return w.opened.Close()
}

// requestClose closes the window once all is saved. Close takes care of anything typed meanwhile.
func (w *Window) requestClose() {
	const longWait = time.Second
	slow := time.AfterFunc(longWait, func() { w.post(func() { w.env.Stage.Toast("Saving before Muster closes…") }) })
	go func() {
		err := w.env.Workspace.Flush()
		slow.Stop()
		w.post(func() {
			if err == nil {
				w.frame.Close()
			} else {
				w.askToCloseUnsaved(err)
			}
		})
	}()
}

func (w *Window) askToCloseUnsaved(why error) {
	answer := func(label string, do func()) widgets.Answer {
		return widgets.Answer{Label: label, Do: func(sheets.Given) error {
			do()
			return nil
		}}
	}
	w.env.Stage.Ask(widgets.Anchor{}, widgets.Prompt{
		Title:   "The latest changes are not saved",
		Message: sheets.Sentence(why),
		Width:   500,
		Answers: []widgets.Answer{
			answer("Try again", w.requestClose),
			answer("Save elsewhere…", w.jobs.backups.SaveElsewhere),
			answer("Close and lose them", w.frame.Close),
		},
	})
}
