package recon

import (
	"muster/rules/recon"
	"muster/sheets"
)

// The situations in which one side is surprised.
const (
	turkeyShoot = "turkey_shoot"
	ambush      = "ambush"
)

// A combatant is a soldier on either side of one step at the table.
type combatant struct {
	sheets.Fighter
	was, is *soldier
}

// MakesScene reports whether a new wound calls for anything, even if it has not put him out of the fight.
func (s *soldier) MakesScene(before sheets.Character) bool {
	was := before.(*soldier)
	return s.wounds.Damage > was.wounds.Damage && (s.house.morale == moraleByRank || s.isCutDown() && !was.isCutDown())
}

// isCutDown reports whether he is dead, or at 0 Strength.
func (s *soldier) isCutDown() bool {
	status := s.status()
	return status == recon.Unconscious || status == recon.Dead
}

// wasHit tells a wound from the bleeding of one who was in shock.
func (c combatant) wasHit() bool {
	return c.is.wounds.Damage > c.was.wounds.Damage && (c.StruckBy != "" || c.was.status() != recon.Shock)
}

// isWitness reports whether he is there to be moved by what happens, as one in shock still is.
func (c combatant) isWitness() bool { return !c.After.IsOut() || c.is.status() == recon.Shock }

// moraleCues are the events and checks that a step calls for.
func moraleCues(scene sheets.Scene) []sheets.Cue {
	c := newCueList(scene)
	switch {
	case scene.Began && scene.Situation == ambush:
		c.surprise(sheets.Foes, sheets.Party)
	case scene.Began && scene.Situation == turkeyShoot:
		c.surprise(sheets.Party, sheets.Foes)
	}
	for _, victim := range c.all {
		c.kill(victim)
		c.death(victim)
	}
	c.hits(sheets.Party)
	c.hits(sheets.Foes)
	return c.cues
}

// shellingCues are the checks of those who come under a blast.
func shellingCues(scene sheets.Scene) []sheets.Cue {
	c := newCueList(scene)
	c.offerCheck("under shellfire", on(sheets.Party))
	c.offerCheck("under shellfire", on(sheets.Foes))
	return c.cues
}

// A cueList gathers the cues for all who are in a scene.
type cueList struct {
	all  []combatant
	cues []sheets.Cue
}

func newCueList(scene sheets.Scene) cueList {
	c := cueList{all: make([]combatant, 0, len(scene.Fighters))}
	for _, fighter := range scene.Fighters {
		was, is := fighter.Characters()
		c.all = append(c.all, combatant{fighter, was.(*soldier), is.(*soldier)})
	}
	return c
}

// surprise is an Ambush to one side, and a Turkey Shoot to the other.
func (c *cueList) surprise(attackers, defenders sheets.Side) {
	c.offerEvent(recon.EventTurkeyShoot, "", on(attackers))
	c.offerEvent(recon.EventAmbushed, "", on(defenders))
	c.offerCheck("ambushed", on(defenders))
}

func (c *cueList) kill(victim combatant) {
	if victim.StruckBy == "" || !victim.is.isCutDown() || victim.was.isCutDown() {
		return
	}
	isKiller := func(other combatant) bool { return other.is.ID == victim.StruckBy && other.Side != victim.Side }
	c.offerEvent(recon.EventKilledEnemy, victim.is.who(), isKiller)
}

func (c *cueList) death(victim combatant) {
	if victim.Died() {
		c.offerEvent(recon.EventSawAllyDie, victim.is.who(), on(victim.Side))
	}
}

// hits has one check for all that a step has done to a side.
func (c *cueList) hits(side sheets.Side) {
	var hit []*soldier
	for _, victim := range c.all {
		if victim.Side == side && victim.wasHit() {
			hit = append(hit, victim.is)
		}
	}
	if len(hit) == 1 {
		c.offerCheck(hit[0].who()+" is hit", func(other combatant) bool { return other.Side == side && other.is != hit[0] })
	} else if len(hit) > 1 {
		c.offerCheck(sheets.Count(len(hit), "comrade")+" are hit", on(side))
	}
}

func on(side sheets.Side) func(combatant) bool {
	return func(c combatant) bool { return c.Side == side }
}

// offerEvent leaves out anyone for whom the event's row is 0, or needs an alignment that he lacks. The victim may be "".
func (c *cueList) offerEvent(key, victim string, concerns func(combatant) bool) {
	moved := c.witnesses(concerns, func(s *soldier) bool {
		event, _ := s.book().Event(key)
		shift, known := event.Shift(s.alignment)
		return known && shift != 0
	})
	if len(moved) == 0 {
		return
	}
	event, _ := moved[0].is.book().Event(key)
	if victim != "" {
		event.Label += " (" + victim + ")"
	}
	c.offer("Morale for "+nameOf(moved)+": "+event.Label, moved, sheets.Call{Action: actionMorale, Args: sheets.Given{eventArg.Key: key}})
}

// offerCheck is for those whose Morale goes by rank.
func (c *cueList) offerCheck(why string, concerns func(combatant) bool) {
	tested := c.witnesses(concerns, func(s *soldier) bool { return s.house.morale == moraleByRank && s.mo.Known })
	if len(tested) > 0 {
		check := sheets.Call{Action: actionCheck, Args: sheets.Given{attrArg.Key: "mo"}}
		c.offer("Morale check for "+nameOf(tested)+": "+why, tested, check)
	}
}

func (c *cueList) witnesses(concerns func(combatant) bool, applies func(*soldier) bool) (found []combatant) {
	for _, one := range c.all {
		if concerns(one) && applies(one.is) && one.isWitness() {
			found = append(found, one)
		}
	}
	return found
}

func (c *cueList) offer(label string, to []combatant, call sheets.Call) {
	cue := sheets.Cue{Label: label, Call: call}
	for _, one := range to {
		cue.Who = append(cue.Who, one.is.ID)
	}
	c.cues = append(c.cues, cue)
}

// nameOf names one soldier, or the side of several.
func nameOf(group []combatant) string {
	switch {
	case len(group) == 1:
		return group[0].is.Who("the soldier")
	case group[0].Side == sheets.Party:
		return "the squad"
	}
	return "the foes"
}
