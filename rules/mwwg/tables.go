package mwwg

import (
	"errors"
	"slices"
	"strings"

	"muster/resources"
)

// Tables are the tables that a group plays with.
type Tables struct {
	Guns       []Gun
	Missiles   []Missile
	Skills     []Skill
	Advantages []Advantage
}

// A Gun is a row of the weapons catalog.
type Gun struct {
	Name, Group   string
	Size          Size
	Damage        int // 0 where it goes by the missile
	Harm          Harm
	Rate, Enc     int
	Clip, Ammo    int // Ammo includes the loaded clip
	Belt, Vehicle bool
	Aim, Macho    int
	TwoGuns       Pairing
	Special       Special
	Rule          string
}

// A Skill is one of the skills on offer.
type Skill struct {
	Name      string
	Attribute string // "" where Dexterity is only a suggestion
	OnlyFor   string // a type of character
}

// An Advantage is one of the traits on offer.
type Advantage struct {
	Name string
	Cost int
}

// StandardTables returns the tables that come with Muster.
func StandardTables() (*Tables, error) {
	const game = "mwwg"
	var t Tables
	var errs [4]error
	t.Guns, errs[0] = resources.Rows(game, "weapons", func(r *resources.Record) Gun {
		return Gun{
			Name: r.Text(), Group: r.Text(), Size: Size(r.Text()), Damage: r.Int(), Harm: Harm(r.Text()), Rate: r.Int(), Enc: r.Int(),
			Clip: r.Int(), Ammo: r.Int(), Belt: r.Flag(), Vehicle: r.Flag(), Aim: r.Int(), Macho: r.Int(),
			TwoGuns: Pairing(r.Text()), Special: Special(r.Text()), Rule: r.Text(),
		}
	})
	t.Missiles, errs[1] = resources.Rows(game, "missiles", func(r *resources.Record) Missile {
		return Missile{r.Text(), r.Int(), Harm(r.Text()), r.Int(), r.Int(), r.Int(), r.Text()}
	})
	t.Skills, errs[2] = resources.Rows(game, "skills", func(r *resources.Record) Skill { return Skill{r.Text(), r.Text(), r.Text()} })
	t.Advantages, errs[3] = resources.Rows(game, "advantages", func(r *resources.Record) Advantage { return Advantage{r.Text(), r.Int()} })
	return &t, errors.Join(errs[:]...)
}

// Gun looks a gun up by name.
func (t *Tables) Gun(name string) (Gun, bool) {
	name = strings.ToLower(strings.TrimSpace(name))
	if name == "beretta" || name == "beretta 9mm" || name == "baretta" {
		name = "baretta 9mm" // as the source spells it
	}
	i := slices.IndexFunc(t.Guns, func(gun Gun) bool { return strings.EqualFold(gun.Name, name) })
	if i < 0 {
		return Gun{}, false
	}
	return t.Guns[i], true
}
