package widgets

import (
	"slices"
	"strings"

	"muster/sheets"
)

var unbracketed = strings.NewReplacer("(", " ", `"`, " ")

// search lists the options that have every word, the best first.
func (p *picker) search(words sheets.Query) []int {
	for len(words) > 0 && len(p.folded) < len(p.options) {
		option := p.options[len(p.folded)]
		everything := sheets.Fold(option.Label + " " + option.Detail + " " + option.Also)
		p.folded = append(p.folded, folded{" " + unbracketed.Replace(sheets.Fold(option.Label)), everything})
	}
	var leading, named, mentioned []int
	var beginnings sheets.Query
	for _, word := range words {
		beginnings = append(beginnings, " "+word)
	}
	start := strings.Join(beginnings, "")
	for i := 0; i < len(p.options) && len(leading) < pickerListed; i++ {
		switch {
		case len(words) == 0 || strings.HasPrefix(p.folded[i].label, start):
			leading = append(leading, i)
		case beginnings.In(p.folded[i].label):
			named = append(named, i)
		case words.In(p.folded[i].all):
			mentioned = append(mentioned, i)
		}
	}
	found := slices.Concat(leading, named, mentioned)
	return found[:min(len(found), pickerListed)]
}

// folded is an option as it is searched. Each word of its label follows a space.
type folded struct{ label, all string }

// Matches reports whether text has every word of a search in it.
func Matches(query, text string) bool { return sheets.Matches(query, text) }
