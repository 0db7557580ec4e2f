package fwc

import (
	"cmp"
	"errors"
	"fmt"

	"muster/sheets"
	"muster/sheets/internal/rule"
)

// Dealings implements sheets.Dealer.
func (u *unit) Dealings(other sheets.Character) []sheets.Action {
	f := firing{by: u, target: other.(*unit)}
	return []sheets.Action{inflictRule.For(f), f.fireAction()}
}

// A firing is one unit's at another. Outside a session there is no target.
type firing struct{ by, target *unit }

// inflictRule is fire_to_damage as the one who fires sees it. Its hits cannot wait.
var inflictRule = rule.Rule[firing]{
	Key:     actionInflict,
	Label:   "Fire to damage at once",
	Help:    fireHelp,
	Args:    []sheets.Spec{unsavedArg.Spec, weaponArg.Spec},
	Allowed: firing.canInflict,
	Run:     firing.inflict,
}

// fireRule is inflictRule with hits that can wait, as those of any other game's attack do.
var fireRule = rule.Rule[firing]{
	Key:     actionFire,
	Label:   "Fire to damage",
	Help:    unsavedHelp + " " + fireHelp,
	Args:    inflictRule.Args,
	Allowed: firing.canInflict,
	Run:     firing.fire,
}

// fireAction has help that gives the target's own threshold.
func (f firing) fireAction() sheets.Action {
	action := fireRule.For(f)
	if f.target != nil {
		const cost = "%s %s loses a hit point for each full %d, and may take criticals."
		action.Help = fmt.Sprintf(cost, unsavedHelp, f.target.who(), f.target.thresholdNow())
	}
	return action
}

func (f firing) canInflict(args sheets.Args) error {
	if f.target == nil {
		return errors.New("it needs a target, in a session")
	}
	err := cmp.Or(f.by.CanAct(), f.target.isTarget(args))
	if w := f.weapon(args); w != nil && err == nil {
		return w.canFire()
	}
	return err
}

// weapon is nil if none is named.
func (f firing) weapon(args rule.Arguments) *weapon {
	if !weaponArg.IsGiven(args) {
		return nil
	}
	return &f.by.weapons[weaponArg.Of(args)]
}

func (f firing) inflict(p *sheets.Play) error {
	f.useWeapon(p)
	return f.target.takeFire(p, unsavedArg.Of(p))
}

func (f firing) fire(p *sheets.Play) error {
	f.useWeapon(p)
	hits := sheets.Count(unsavedArg.Of(p), "unsaved hit")
	p.Headline(sheets.Neutral, "%s", hits)
	p.Say("%s on %s, whose threshold is %d.", hits, f.target.Who("the unit"), f.target.thresholdNow())
	p.Inflict(unsavedArg.Of(p), sheets.Given{countedAsArg.Key: unsavedHits})
	return nil
}

func (f firing) useWeapon(p *sheets.Play) {
	if w := f.weapon(p); w != nil {
		p.Say("%s fires %s, with AV %d.", f.by.who(), sheets.NameOr(w.name, "a weapon"), f.by.ModifiedInRow(w, "weapons.av", w.AV))
		if w.Shots > 0 {
			w.fired++
			p.Say("It has %s left.", sheets.Count(w.Shots-w.fired, "shot"))
		}
	}
}

// What an amount of damage counts.
const (
	hitPoints   = "hit_points"
	unsavedHits = "unsaved_hits"
)

var countedAsArg = rule.Choice[string](sheets.Choice("as", "Counted as", sheets.Choices(hitPoints, unsavedHits)...).Or(hitPoints))

func (u *unit) poolAction(key string) sheets.Action {
	action, _ := poolRules.Action(u, key) // they are damage and heal
	return action
}

// damageAction takes unsaved hits too, so that a session can halve, change or move them while they wait.
func (u *unit) damageAction() sheets.Action {
	action := u.poolAction(actionDamage)
	loseHitPoints := action.Run
	action.Args = append(action.Args, countedAsArg.Spec)
	action.Run = func(p *sheets.Play) error {
		if countedAsArg.Of(p) == unsavedHits {
			return u.takeFire(p, rule.Amount.Of(p))
		}
		return loseHitPoints(p)
	}
	return action
}
