package merge

import (
	"slices"
	"strings"

	"muster/internal/lineage"
	"muster/sheets"
)

// Base returns the latest of the remembered versions that two copies both descend from, or nil.
// read returns a version, or nil if it cannot be read.
func Base(mine, theirs lineage.Lineage, remembered []lineage.Mark, read func(lineage.Mark) *sheets.Document) *sheets.Document {
	latest := latestInCommon(mine, theirs, remembered, read)
	if len(latest) == 0 {
		return nil
	}
	// Where copies have crossed in the post, each side has merged the other's. Neither of those is
	// the later, so the base is the two merged.
	base := latest[0]
	for _, other := range latest[1:] {
		m, err := Of(Base(base.Lineage(), other.Lineage(), without(remembered, other.Lineage().Last()), read), base, other)
		if err != nil || len(m.Conflicts()) > 0 {
			return nil // there is no telling how each side settled that
		}
		if base, err = m.Prefer(sheets.Both); err != nil {
			return nil
		}
	}
	return base
}

func without(marks []lineage.Mark, mark lineage.Mark) []lineage.Mark {
	return slices.DeleteFunc(slices.Clone(marks), func(other lineage.Mark) bool { return other == mark })
}

// latestInCommon returns the shared versions from which no other shared one descends.
func latestInCommon(mine, theirs lineage.Lineage, remembered []lineage.Mark, read func(lineage.Mark) *sheets.Document) []*sheets.Document {
	shared := slices.DeleteFunc(slices.Clone(remembered), func(mark lineage.Mark) bool { return !mine.Has(mark) || !theirs.Has(mark) })
	slices.SortFunc(shared, func(a, b lineage.Mark) int {
		if a.Run != b.Run {
			return strings.Compare(a.Run, b.Run)
		}
		return b.Save - a.Save
	})
	var latest []*sheets.Document
	for _, mark := range shared {
		if slices.ContainsFunc(latest, func(doc *sheets.Document) bool { return doc.Lineage().Has(mark) }) {
			continue
		}
		doc := read(mark)
		if doc == nil {
			continue
		}
		doc = doc.WithLineage(doc.Lineage().Join(lineage.Lineage{mark})) // a file that is named for its content has none
		latest = slices.DeleteFunc(latest, func(earlier *sheets.Document) bool { return doc.Lineage().Has(earlier.Lineage().Last()) })
		latest = append(latest, doc)
	}
	return latest
}
