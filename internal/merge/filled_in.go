package merge

import (
	"fmt"
	"slices"
	"strings"

	"muster/internal/disk"
	"muster/internal/lineage"
	"muster/sheets"
)

// A PDF viewer keeps no lineage, so a PDF that has been filled in is named for what it is. Its
// run is a prefix, a sum of the version that was sent, and a sum of the file.
const (
	filledInPrefix = "pdf"
	sumLength      = 10
)

// FilledIn is the lineage of a sheet that was sent in a PDF, and has been typed into there.
func FilledIn(sent lineage.Lineage, file disk.Sum) lineage.Lineage {
	if len(sent) == 0 {
		return nil
	}
	origin := disk.SumOf([]byte(sent.Last().String()))
	return sent.Join(lineage.Lineage{{Run: fmt.Sprint(filledInPrefix, origin[:sumLength], file[:sumLength]), Save: 1}})
}

// sentAs is what the marks of all the PDFs of one version start with. It is "" for any other mark.
func sentAs(mark lineage.Mark) string {
	if !strings.HasPrefix(mark.Run, filledInPrefix) || len(mark.Run) != len(filledInPrefix)+2*sumLength {
		return ""
	}
	return mark.Run[:len(mark.Run)-sumLength]
}

// BaseOfReturn improves on the base of a PDF that has come back before, which is then what it held last time.
// One that has none of last time's fields changed is taken to be another copy of what was sent.
func BaseOfReturn(sent *sheets.Document, mine lineage.Lineage, theirs *sheets.Document,
	read func(lineage.Mark) *sheets.Document,
) *sheets.Document {
	latest := theirs.Lineage().Last()
	if sentAs(latest) == "" || mine.Has(latest) {
		return sent
	}
	for _, mark := range slices.Backward(mine) {
		if sentAs(mark) != sentAs(latest) {
			continue
		}
		if earlier := read(mark); earlier != nil && (sent == nil || shareAChange(sent, earlier, theirs)) {
			return earlier
		}
	}
	return sent
}

func shareAChange(sent, one, other *sheets.Document) bool {
	changes := func(doc *sheets.Document) []sheets.Difference { return sent.ForPlayer().Compare(nil, doc.ForPlayer()) }
	others := changes(other)
	return slices.ContainsFunc(changes(one), func(a sheets.Difference) bool {
		return slices.ContainsFunc(others, func(b sheets.Difference) bool { return a.Key == b.Key && a.Label == b.Label })
	})
}
