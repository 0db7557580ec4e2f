package sheets

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Fold strips letter case and accents, so that "nguyen" finds "Nguyễn".
func Fold(text string) string {
	if isASCII(text) {
		return strings.ToLower(strings.TrimSpace(text))
	}
	return strings.Map(func(r rune) rune {
		switch r = unicode.ToLower(r); {
		case unicode.Is(unicode.Mn, r):
			return -1
		case r == 'đ':
			return 'd'
		case r == 'ł':
			return 'l'
		}
		return r
	}, norm.NFD.String(strings.TrimSpace(text)))
}

// Matches reports whether text has every word of a search in it.
func Matches(query, text string) bool {
	text = Fold(text)
	for _, word := range strings.Fields(Fold(query)) {
		if !strings.Contains(text, word) {
			return false
		}
	}
	return true
}

// KeyOf makes a key of a name: "Jungle encounters" is "jungle_encounters".
func KeyOf(name string) string {
	words := strings.FieldsFunc(Fold(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return NameOr(strings.Join(words, "_"), strings.TrimSpace(name))
}
