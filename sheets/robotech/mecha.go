package robotech

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/rules/robotech"
	"muster/sheets"
)

type number = sheets.Maybe[int]

type mecha struct {
	sheets.Base
	presets []robotech.Preset

	model                  string
	kph                    sheets.Maybe[float64]
	actions, sdc, piloting number
	miniatures             bool

	spent, pilotDamage int
	momentum           bool
	plasma             string // the dice that burn next round

	parts   []part
	weapons []weapon
}

func (m *mecha) Copy() sheets.Character { return new(*m) }

var (
	kphSpec       = sheets.Decimal("kph", "Speed").In("kph").AtLeast(0)
	actionsSpec   = sheets.Whole("actions", "Actions").Explained("The pilot's, plus those from mecha skill.").AtLeast(0)
	sdcSpec       = sheets.Whole("sdc", "Pilot's SDC").Abbreviated("SDC").AtLeast(0)
	miniaturesArg = sheets.Flag("miniatures", "Miniatures").Or("false")
	warheadSpec   = sheets.Choice("warhead", "Warhead", sheets.Choices(
		robotech.HighExplosive, robotech.Fragmentation, robotech.ArmorPiercing, robotech.Plasma, robotech.MultiWarhead, robotech.Melee,
	)...)
)

func (m *mecha) Fields() []sheets.Field {
	models := make([]sheets.Option, len(m.presets))
	for i, preset := range m.presets {
		models[i] = sheets.Option{Key: preset.Model, Label: preset.Model, Detail: preset.KPH + " kph"}
	}
	return []sheets.Field{
		sheets.Text("model", "Model", models...).At(&m.model).Then(func(sheets.Value) { m.followModel() }),
		kphSpec.At(&m.kph), actionsSpec.At(&m.actions), sdcSpec.At(&m.sdc),
		sheets.Whole("piloting", "Piloting").In("%").AtLeast(0).At(&m.piloting),
		sheets.Flag("house.miniatures", "Miniatures").At(&m.miniatures),
		sheets.Whole("round.spent", "Actions spent").At(&m.spent),
		sheets.Flag("round.momentum", "Has the momentum").At(&m.momentum),
		sheets.Whole("wounds.sdc", "Pilot's damage").AtLeast(0).At(&m.pilotDamage),
		sheets.Dice("wounds.plasma", "Plasma next round").At(&m.plasma),
	}
}

func (m *mecha) followModel() {
	if i := slices.IndexFunc(m.presets, func(preset robotech.Preset) bool { return sheets.SameName(preset.Model, m.model) }); i >= 0 {
		sheets.Give(m, "kph", m.presets[i].KPH)
	}
}

func (m *mecha) Lists() []sheets.List {
	return []sheets.List{
		sheets.Deriving(sheets.ListOf("parts", "Parts", "part", &m.parts, part{}), func(p *part) []sheets.Cell { return []sheets.Cell{m.armor(p).Cell(nil)} }),
		sheets.Deriving(sheets.ListOf("weapons", "Weapons", "weapon", &m.weapons, weapon{mount: "fixed"}), m.deriveWeapon),
	}
}

func (m *mecha) Summary() string { return m.model }
func (m *mecha) who() string     { return m.Who("The mecha") }

func (m *mecha) Warnings() (warnings []string) {
	for _, w := range m.weapons {
		if _, err := robotech.ParseDice(w.damage); w.warhead != "" && w.damage != "" && err != nil {
			warnings = append(warnings, sheets.NameOr(w.name, "A weapon")+": "+sheets.FullStop(err.Error()))
		}
	}
	return warnings
}

type part struct {
	sheets.Record
	name   string
	mdc    number
	damage int
}

var mdcSpec = sheets.Whole("mdc", "MDC").AtLeast(0)

func (p *part) Title() string { return p.name }

func (p *part) Fields() []sheets.Field {
	names := sheets.Options("Main body", "Head", "Left arm", "Right arm", "Left leg", "Right leg")
	return []sheets.Field{sheets.Text("name", "Part", names...).At(&p.name), mdcSpec.At(&p.mdc), sheets.Whole("damage", "Damage taken").AtLeast(0).At(&p.damage)}
}

type weapon struct {
	sheets.Record
	name, damage, warhead, mount string
	meters, ammo                 number
}

func (w *weapon) Title() string { return w.name }

func (w *weapon) Fields() []sheets.Field {
	return []sheets.Field{
		sheets.Text("name", "Weapon").At(&w.name), sheets.Dice("damage", "Damage").At(&w.damage),
		sheets.Whole("range_m", "Range").In("m").AtLeast(0).At(&w.meters), warheadSpec.At(&w.warhead),
		sheets.Whole("ammo", "Ammo").AtLeast(0).At(&w.ammo),
		sheets.Choice("mount", "Mount", sheets.Choices("fixed", "rotating", "handheld")...).Or("fixed").At(&w.mount),
	}
}

func (m *mecha) deriveWeapon(w *weapon) []sheets.Cell {
	spec := sheets.Whole("range_hexes", "Hexes")
	if !w.meters.Known {
		return []sheets.Cell{spec.Unknown("Fill in the range first.")}
	}
	meters := m.Effects.ModifiedInRow(w, "weapons.range_m", w.meters.N)
	return []sheets.Cell{spec.Worked(float64(robotech.Hexes(meters)), fmt.Sprintf("%d m / %d", meters, robotech.HexMeters), m.Effects.OnRow(w, "weapons.range_hexes")...)}
}

func (m *mecha) armor(p *part) sheets.Pool {
	return sheets.Pool{Spec: mdcSpec, Full: p.mdc, Lost: &p.damage, LostAs: "damage", Effects: m.Effects.Within(p, "parts")}
}

func (m *mecha) actionPool() sheets.Pool {
	return sheets.Pool{Spec: actionsSpec, Full: m.actions, Lost: &m.spent, LostAs: "spent", Effects: m.Effects}
}

func (m *mecha) pilotPool() sheets.Pool {
	return sheets.Pool{Spec: sdcSpec, Full: m.sdc, Lost: &m.pilotDamage, LostAs: "damage", Effects: m.Effects}
}

func (m *mecha) Derived() []sheets.Cell {
	full, half := sheets.Whole("ls", "Land speed in hexes").Abbreviated("LS"), sheets.Whole("half_ls", "When firing or scuttling").Abbreviated("Half LS")
	speeds := []sheets.Cell{full.Unknown("Fill in the speed first."), half.Unknown("Fill in the speed first.")}
	if kph := m.kph.N + float64(sheets.Total(m.Effects.On("kph"))); m.kph.Known {
		speeds[0] = full.Worked(float64(robotech.LandSpeed(kph)), sheets.DecimalValue(kph).String()+" kph / 10, to the nearest hex", m.Effects.On("ls")...)
		speeds[1] = half.Worked(float64(speeds[0].Int()/2), fmt.Sprintf("LS %d / 2", speeds[0].Int()), m.Effects.On("half_ls")...)
	}
	burning, note := sheets.Cell{Spec: sheets.Flag("burning", "Burning"), Value: sheets.FlagValue(m.plasma != "")}, ""
	if m.plasma != "" {
		note = "Plasma burns for " + m.plasma + " next round."
	}
	if m.momentum {
		note = strings.TrimSpace("Has the momentum, and may go on attacking. " + note)
	}
	return append(speeds, m.actionPool().Cell(nil), m.pilotPool().Cell(nil), burning, m.StatusCell(statuses, m.status(), note))
}

const (
	fit       = "fit"
	damaged   = "damaged"
	destroyed = "destroyed"
)

var statuses = sheets.UnitStatuses("Damaged", "Destroyed")

func (m *mecha) status() string {
	switch {
	case m.StatusOverride != "":
		return m.StatusOverride
	case len(m.parts) > 0 && m.armor(&m.parts[0]).Empty():
		return destroyed
	case slices.ContainsFunc(m.parts, func(p part) bool { return p.damage > 0 }):
		return damaged
	}
	return fit
}

// Randomize implements sheets.Character. Only the speed is from the rules.
func (m *mecha) Randomize(r *sheets.Randomizer) {
	sheets.Fill(r, "model", &m.model, sheets.One(r, "Model", m.presets).Model)
	sheets.Fill(r, "name", &m.Name, fmt.Sprintf("%s %d", sheets.One(r, "Call sign", []string{"Anvil", "Comet", "Jackdaw", "Lantern", "Thistle"}), r.Die(9, "Number")))
	m.followModel()
	for _, suggestion := range [][2]string{{"actions", "1d3+2"}, {"sdc", "3d6+15"}, {"piloting", "4d10+45"}} {
		sheets.Offer(m, suggestion[0], strconv.Itoa(r.Roll(suggestion[1], sheets.Spoken(suggestion[0]))))
	}
	for i, name := range []string{"Main body", "Head", "Arms", "Legs"} {
		row := part{name: name, mdc: sheets.Some([]int{200, 50, 70, 100}[i] + 10*r.Die(5, name))}
		row.Suggest("mdc")
		m.parts = append(m.parts, row)
	}
	m.weapons = append(m.weapons,
		weapon{name: "Gun pod", damage: "4d6", meters: sheets.Some(1200), mount: "handheld"},
		weapon{name: "Missiles", damage: "2d6x10", meters: sheets.Some(3000), ammo: sheets.Some(6), warhead: sheets.One(r, "Warhead", warheadSpec.Options[:5]).Key, mount: "fixed"},
	)
	for i := range m.weapons {
		m.weapons[i].Suggest("damage", "range_m", "ammo")
	}
}
