package games_test

import (
	"slices"
	"strings"
	"testing"

	"muster/internal/check"
	"muster/sheets"
	"muster/sheets/reference"
)

func TestEveryDerivedValueHasItsRule(t *testing.T) {
	eachSample(t, func(t *testing.T, doc *sheets.Document) {
		sections, err := reference.Of(doc.Game())
		check.OK(t, err)
		for _, key := range doc.Game().Layout.Keys(doc) {
			explains := func(section reference.Section) bool { return section.Explains(key) }
			if doc.Values().Get(key).Derived && !slices.ContainsFunc(sections, explains) {
				t.Errorf("no section explains %s", key)
			}
		}
		for _, section := range sections {
			for _, block := range section.Blocks {
				if strings.ContainsAny(block.Words(), "_=<`") || strings.TrimSpace(block.Words()) == "" {
					t.Errorf("%s has a key, markup or nothing in %q", section.Title, block.Words())
				}
			}
		}
	})
}
