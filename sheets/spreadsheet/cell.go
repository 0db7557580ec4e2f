package spreadsheet

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"muster/sheets"
)

var (
	unitInHeading = regexp.MustCompile(`\s*\((.*)\)\s*$`)
	totalRow      = regexp.MustCompile(`(?i)^(grand )?(totals?|sum):?$`)
	// thousandOrOne matches a number such as 1,000 or 1.000, which is a thousand in some locales and 1 in others.
	thousandOrOne = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}[.,]\d{3}$`)

	ticks = map[string]string{"x": "true", "y": "true", "n": "false"}
)

// SplitHeading takes "Unit weight (KG)" apart, into the key "unit_weight" and the unit "kg".
func SplitHeading(heading string) (key, unit string) {
	if match := unitInHeading.FindStringSubmatch(heading); match != nil {
		heading, unit = strings.TrimSuffix(heading, match[0]), match[1]
	}
	return sheets.KeyOf(heading), strings.ToLower(strings.TrimSpace(unit))
}

// DropTotal removes a last row that adds up the others, and returns a warning if it has.
func (s *Sheet) DropTotal() (warnings []string) {
	if last := len(s.Rows) - 1; last > 0 && totalRow.MatchString(s.Rows[last].Cells[0]) {
		warnings = append(warnings, fmt.Sprintf("Row %d is left out, as a total.", s.Rows[last].Number))
		s.Rows = s.Rows[:last]
	}
	return warnings
}

// AsTyped returns a cell as it would be typed in a field. The error is a fragment, for the caller to put after the cell's place.
func (s *Sheet) AsTyped(spec sheets.Spec, cell string) (string, error) {
	switch {
	case spec.Kind.IsNumber() && s.Separator == ';' && thousandOrOne.MatchString(cell):
		return "", fmt.Errorf("could be read two ways as %q: leave out any mark for thousands, and any zeros after a decimal mark", cell)
	case spec.Kind == sheets.KindFlag:
		return cmp.Or(ticks[strings.ToLower(cell)], cell), nil
	}
	return cell, nil
}
