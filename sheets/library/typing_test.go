package library

import (
	"testing"
	"time"

	"muster/internal/check"
)

func (d *desk) typeOut(key, text string) {
	d.t.Helper()
	for i := range text {
		d.typeIn(key, text[:i+1])
	}
}

func TestALongTextIsUndoneByWord(t *testing.T) {
	d := newDesk(t)
	d.typeOut("notes", "He owes Doc. Badly.")
	for _, left := range []string{"He owes Doc. ", "He owes ", "He ", ""} {
		d.undo()
		d.want("notes", left)
	}
	_, err := d.Redo()
	check.OK(t, err)
	d.want("notes", "He ")
}

func TestAPauseStartsAnotherStepOnlyInALongText(t *testing.T) {
	lib, clock := newLibrary(t), &clock{}
	lib.now = clock.now
	store(t, lib, "name=Kim st=80 mo=49")
	d := openDesk(t, lib)
	for key, want := range map[string]string{"notes": "Bar", "unit": ""} {
		d.typeOut(key, "Bar")
		clock.ahead.Add(int64(time.Minute))
		d.typeIn(key, "Barx")
		d.undo()
		d.want(key, want)
	}
}

func TestHistoryKeepsOnlyFinishedEdits(t *testing.T) {
	d := newDesk(t)
	typeSlowly := func(texts ...string) {
		for _, text := range texts {
			d.typeIn("st", text)
			check.OK(t, d.Flush())
		}
	}
	typeSlowly("7", "75")
	d.EndTyping()
	typeSlowly("6", "60")
	d.EndTyping()
	typeSlowly("1")
	check.OK(t, d.CancelTyping(d.id, "st"))
	d.want("st", "60")
	if got := strengths(t, d.lib, d.path); got != "60 75 80" {
		t.Errorf("the versions have Strength %s", got)
	}
}
