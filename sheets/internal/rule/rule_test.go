package rule_test

import (
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/sheets"
	"muster/sheets/internal/rule"
)

func TestAnArgumentThatIsNotDeclaredFailsTheAction(t *testing.T) {
	action := sheets.Action{Key: "hurt", Args: []sheets.Spec{rule.Modifier.Spec}, Run: func(p *sheets.Play) error {
		p.Say("%d", rule.Amount.Of(p))
		return nil
	}}
	_, err := action.Perform(sheetstest.Request("hurt"))
	check.Error(t, err, `reads the argument "amount", which it does not declare`)
}

func TestAnArgumentCannotBeDeclaredAsAnotherType(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("text was declared as a whole number")
		}
	}()
	rule.Int(sheets.Text("name", "Name"))
}

// A wordy counts how often it is put into words.
type wordy struct{ times *int }

func (w wordy) String() string {
	*w.times++
	return "Words."
}

func TestAnAccountIsWordedOnlyWhenItIsAskedTo(t *testing.T) {
	times := 0
	action := sheets.Action{Key: "talk", Run: func(p *sheets.Play) error {
		p.Headline(sheets.Good, "%s", wordy{&times})
		p.Say("%s", wordy{&times})
		return nil
	}}
	account, err := action.Play(sheetstest.Request("talk"))
	check.OK(t, err)
	if times != 0 || account.Text() != "Words." || times != 1 {
		t.Errorf("it was worded %d times, as %q", times, account.Text())
	}
}
