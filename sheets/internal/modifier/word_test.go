package modifier_test

import (
	"testing"

	"muster/sheets/internal/modifier"
)

func TestAWordIsReadAsPeopleTypeIt(t *testing.T) {
	for text, want := range map[string]string{
		"initiative+4":       "initiative+4",
		" Will − 1 ":         "will-1",
		"hp_now+3":           "hp+3",
		"Skill: Hot-wire +2": "skill:Hot-wire+2",
		"will+cha_mod":       "will+@cha_mod",
		"ac-@DEX_MOD":        "ac-@dex_mod",
	} {
		if word, ok := modifier.ParseWord(text); !ok || word.String() != want {
			t.Errorf("%q is read as %q (%v), want %q", text, word, ok, want)
		}
	}
	for _, text := range []string{"", "will", "will+", "+2", "will+1.5", "will+1d4", "will+@", "will+99999999999999999999"} {
		if word, ok := modifier.ParseWord(text); ok {
			t.Errorf("%q is read as %q", text, word)
		}
	}
}
