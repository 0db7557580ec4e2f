package modifier

import (
	"strconv"
	"strings"
)

// The keys that stand for a number in every weapon, or in every skill.
const (
	Attack = "attack"
	Damage = "damage"
	Skill  = "skill"
)

// Largest is far past any game's numbers, and keeps their sums from overflowing.
const Largest = 1_000_000

// A Word is a modifier as a row stores it: "initiative+4", "skill:Listen+2" or "will+@cha_mod".
type Word struct {
	Key string
	// Of names the one skill or weapon that it is for, if the key stands for them all.
	Of     string
	Amount int
	// From is the key of a number that gives the amount. Amount is then only its sign, 1 or −1.
	From string
}

var dashes = strings.NewReplacer("−", "-", "–", "-")

// ParseWord reports false for text that has no key, sign and amount.
func ParseWord(text string) (word Word, ok bool) {
	text = dashes.Replace(text)
	// The last sign, since a name such as Hot-wire may have a hyphen.
	at := strings.LastIndexAny(text, "+-")
	if at < 0 {
		return Word{}, false
	}
	key, of, _ := strings.Cut(text[:at], ":")
	word = Word{Key: plainKey(key), Of: strings.TrimSpace(of), Amount: 1}
	if text[at] == '-' {
		word.Amount = -1
	}
	amount := strings.TrimSpace(text[at+1:])
	if word.Key == "" || amount == "" {
		return Word{}, false
	}
	if amount[0] < '0' || amount[0] > '9' {
		word.From = plainKey(strings.TrimPrefix(amount, "@"))
		return word, word.From != ""
	}
	size, err := strconv.Atoi(amount)
	word.Amount *= size
	return word, err == nil && size <= Largest
}

// plainKey drops "_now", since a current value is its base with the modifiers to it.
func plainKey(key string) string {
	return strings.TrimSuffix(strings.ToLower(strings.TrimSpace(key)), "_now")
}

// Target is the word without its amount.
func (w Word) Target() string {
	if w.Of == "" {
		return w.Key
	}
	return w.Key + ":" + w.Of
}

func (w Word) String() string {
	sign, size := "+", w.Amount
	if size < 0 {
		sign, size = "-", -size
	}
	if w.From != "" {
		return w.Target() + sign + "@" + w.From
	}
	return w.Target() + sign + strconv.Itoa(size)
}
