package sheets

import "muster/internal/lineage"

// Lineage says which versions the sheet descends from, as its file had it.
func (d *Document) Lineage() lineage.Lineage { return d.base().lineage }

// WithLineage returns the same sheet with another lineage.
func (d *Document) WithLineage(descent lineage.Lineage) *Document {
	draft := d.draft()
	draft.base().lineage = descent
	return draft.sealed()
}

// A secretive character has more than its notes to keep from the players.
type secretive interface {
	// Withhold takes that out of a draft, and reports whether there was any.
	Withhold() bool
}

// ForPlayer returns the sheet without the GM's notes, on it or on any sheet that it carries. A session also loses its secrets.
func (d *Document) ForPlayer() *Document {
	draft, withheld := d.openDraft(), d.base().GMNotes != ""
	draft.base().GMNotes = ""
	if owner, hasSecrets := draft.character.(secretive); hasSecrets {
		withheld = owner.Withhold() || withheld
	}
	for _, list := range draft.Lists() {
		for i := range list.Len() {
			if carried := carriedBy(list.rows.at(i)); carried != nil {
				stripped := carried.ForPlayer()
				*list.rows.at(i).(Carrier).Carried() = stripped
				withheld = withheld || stripped != carried
			}
		}
	}
	if !withheld {
		return d
	}
	draft.base().playerCopy = true
	return draft.sealed()
}

// IsPlayerCopy reports whether the sheet descends from a copy that had the GM's notes taken out.
func (d *Document) IsPlayerCopy() bool { return d.base().playerCopy }
