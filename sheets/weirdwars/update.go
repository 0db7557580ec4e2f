package weirdwars

import (
	"fmt"
	"slices"

	"muster/rules/weirdwars"
	"muster/sheets"
)

// buildingVersion is the format version that has feats with rules, subdual damage and the record of levels.
const buildingVersion = 2

// UpdateRules fills in what the first release's sheets lack.
func (c *character) UpdateRules() (done []string) {
	for i := range c.feats {
		if f := &c.feats[i]; c.updateFeat(f) {
			done = append(done, fmt.Sprintf("%s now counts.", f.called()))
		}
	}
	if !c.synergy {
		c.synergy = true
		done = append(done, "Skill synergy is on.")
	}
	if c.level() > 0 {
		c.fixSkillPoints()
		done = append(done, "Each level so far keeps its skill points, whatever Intelligence becomes.")
	}
	if left := c.increasesLeft().Int(); left > 0 {
		const text = "The guide will offer %s. If the scores have that already, type it under Increases taken."
		done = append(done, fmt.Sprintf(text, sheets.Count(left, "score increase")))
	}
	return done
}

// updateFeat fills in a feat that is only a name, and reports whether it now changes a number.
func (c *character) updateFeat(f *feat) bool {
	if f.changesNumbers() {
		return false
	}
	notes := f.notes
	known, choice := c.book.feat(f.name)
	if own := c.House().Entry("feats", f.name); own != nil {
		sheets.FillRow(f, own)
		f.notes = sheets.NameOr(notes, f.notes)
	} else {
		f.fillIn(known, choice)
	}
	return f.changesNumbers()
}

// FormatVersion is 2 if the first release would show a wrong number, or refuse the file, for a reason that no one field tells.
func (c *character) FormatVersion() int {
	isUnreadable := c.size == weirdwars.Tiny || c.size == weirdwars.Huge || c.StatusOverride == staggered || c.StatusOverride == unconscious
	hasSynergy := slices.ContainsFunc(c.skills, func(k skill) bool { return len(c.synergyParts(&k)) > 0 })
	onNewNumber := slices.ContainsFunc(c.Effects, func(e sheets.Effect) bool { return e.Key == hpMaxSpec.Key || e.Key == damageColumn })
	// A sheet from the first release is left in its version when only a corrected rule tells the two apart.
	isCorrected := c.RulesLevel() > 0 && (c.conShift() != 0 || c.negativeLevels().Amount != 0 || c.hasNoCon())
	if isUnreadable || hasSynergy || onNewNumber || isCorrected || c.skillPointsEarned() != c.skillPointsByRows() {
		return buildingVersion
	}
	return 1
}
