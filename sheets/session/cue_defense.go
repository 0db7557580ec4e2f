package session

import (
	"slices"

	"muster/sheets"
)

// offerDefense makes a cue of a defense against a deed, if its blow has been left waiting.
func (t *step) offerDefense(deed *acted, defense sheets.Cue) {
	blow, waits := t.blowHeldFrom(deed)
	if !waits {
		return
	}
	t.cues = append(slices.Clip(t.cues), cue{
		Record: sheets.NewRecord(),
		label:  defense.Label,
		who:    []string{blow.target},
		call:   writeCall(defense.Call),
		blow:   blow.ID,
		halves: defense.Halves,
	})
	t.say("Offered while the hit waits: %s", sheets.FullStop(defense.Label))
}

// blowHeldFrom finds the blow that a deed of this step has left waiting for its first target.
func (t *step) blowHeldFrom(deed *acted) (blow Blow, waits bool) {
	for _, blow := range t.blows[min(len(t.before.blows), len(t.blows)):] {
		if blow.attacker.sheetID == deed.actor.Sheet.ID() && len(deed.targets) > 0 && blow.target == deed.targets[0].ID {
			return blow, true
		}
	}
	return Blow{}, false
}

// answeredBlow is the index of the blow that a cue defends against, or -1 if that no longer waits for the same member.
func (s *Session) answeredBlow(c cue) int {
	return slices.IndexFunc(s.blows, func(blow Blow) bool { return blow.ID == c.blow && slices.Contains(c.who, blow.target) })
}

// dropSpentDefenses drops those whose blow has been applied, dismissed or moved.
func (t *step) dropSpentDefenses() {
	isSpent := func(c cue) bool { return c.blow != "" && t.answeredBlow(c) < 0 }
	if slices.ContainsFunc(t.cues, isSpent) {
		t.cues = slices.DeleteFunc(slices.Clone(t.cues), isSpent)
	}
}

// defend lessens the blow that a cue answers, if its roll has passed.
func (t *step) defend(c cue, result sheets.Result) {
	i := t.answeredBlow(c)
	if i < 0 || !result.Get("passed").Flag {
		return
	}
	blow := t.blows[i]
	was := t.description(blow)
	blow.setHits(leftAfterDefense(blow.hits, c.halves))
	t.amendTally(blow)
	if len(blow.hits) == 0 {
		t.blows = slices.Delete(t.blows, i, i+1)
		t.say("Avoided: %s.", was)
		return
	}
	t.blows[i] = blow
	t.say("Now waiting: %s.", t.description(blow))
}

// leftAfterDefense halves the hits of one action, rounding down. With no action named, none is left.
func leftAfterDefense(hits []sheets.Call, halves string) (left []sheets.Call) {
	if halves == "" {
		return nil
	}
	for _, hit := range hits {
		if hit.Action == halves {
			hit = withAmount(hit, amountOf(hit)/2)
		}
		left = append(left, hit)
	}
	return left
}
