package petalthrone

import (
	"math"
	"math/rand/v2"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/internal/npc"
)

const (
	points      = "points-left"
	skillPoints = "skill-points-left"
)

// Complete settles the points first, since Intelligence and Willpower give skill points.
func (System) Complete(start *rules.Sheet, archetype *gamefile.Archetype, random *rand.Rand) (*rules.Sheet, error) {
	game := engine.Of(start.Rules)
	m := npc.New(start, archetype, random)
	stats := m.Open(m.Rules.Scores.Entries(), "stat")
	attributes := slices.DeleteFunc(m.Open(m.Rules.Traits.Entries(), "attribute"), func(id string) bool { return id == "aptitude" })
	skills := m.Open(m.Rules.Skills.Entries(), "general", "combat")

	m.Mend()
	takeDefects(m)
	m.Require(slices.Concat(stats, attributes))
	for _, id := range stats { // nobody is left at 1 merely for want of attention
		if floor := 2 + min(random.IntN(4), 1); m.Score(id) < floor {
			m.Set(id, floor)
		}
	}
	aptitudeCost := 0
	if m.Free("aptitude") && random.Float64()*10 < m.Weight("aptitude", 2) {
		aptitudeCost = game.Prices(m.Sheet)("aptitude", 2)
	}
	buy := func(keep int) {
		m.Spend(points, keep, slices.Concat(stats, attributes), func(id string) (int, float64) { return pointStep(m, id) })
	}
	buy(aptitudeCost)
	m.Require(skills)
	if aptitudeCost > 0 {
		takeAptitude(m)
	}
	buy(0)
	feedAddiction(m)
	takeLegionSkills(m, skills)
	if best := mainSkill(m); best != nil && m.Free(best.ID) && random.IntN(4) > 0 {
		m.Set(best.ID, 2) // most people are good at one thing, and not middling at ten
	}
	game.Stock(m)
	price := game.Prices(m.Sheet)
	m.Spend(skillPoints, 0, skills, func(id string) (int, float64) { return skillStep(m, id, price) })
	return m.Finish()
}

// takeDefects gives most characters one or two, and as many as an overspent one needs.
func takeDefects(m *npc.Maker) {
	const most = 4
	defects := m.Open(m.Rules.Traits.Entries(), "defect")
	m.Require(defects)
	wanted := []int{0, 1, 1, 1, 2, 2}[m.Random.IntN(6)]
	for taken := 0; taken < wanted || taken < most && m.Value(points).Number < 0; taken++ {
		id := m.Pick(defects, func(id string) float64 {
			if m.Level(id) > 0 {
				return 0
			}
			return m.Weight(id, 1)
		})
		if id == "" {
			return
		}
		severe := m.Value(points).Number < -1 || m.Weight(id, 1) > 1 && m.Random.IntN(4) == 0
		if !severe || id == "uneducated" || id == "combat-limitation" || !m.Set(id, 2) {
			m.Set(id, 1)
		}
	}
}

// callings are the attributes that nobody has by chance, but only if their archetype asks for them.
var callings = []string{"magic-dampener", "magical-ability", "high-pedhetl", "multiple-weapon-use", "veteran"}

// lastResort is the weight of an entry that is bought only when points would otherwise go unspent.
const lastResort = 0.001

func pointStep(m *npc.Maker, id string) (int, float64) {
	level := m.Level(id) + 1
	def := m.Rules.Traits.Get(id)
	if def == nil {
		above := float64(max(level-4, 1))
		weight := m.Weight(id, 1.5)
		return level, weight * math.Abs(weight) / (above * above)
	}
	clashes := slices.ContainsFunc(m.Traits, func(t rules.HeldTrait) bool {
		return slices.Contains(def.OddWith, t.ID) || slices.Contains(t.Def.OddWith, id)
	})
	switch {
	case level > len(def.Levels) || def.Rate > m.Value(points).Number || clashes:
		return level, 0
	case slices.Contains(callings, id):
		return level, m.Weight(id, 0) / float64(level)
	}
	return level, max(m.Weight(id, 0.05)/float64(level*level), lastResort)
}

func skillStep(m *npc.Maker, id string, price func(id string, level int) int) (int, float64) {
	def, held, left := m.Rules.Skills.Get(id), m.Level(id), m.Value(skillPoints).Number
	weight := m.Weight(id, 0)
	if _, named := m.Archetype.Weights[id]; !named && weight == 0 && isUsefulToAnyone(def) {
		weight = lastResort
		if def.Group == "general" && def.Rate == 2 && def.Free == 0 { // an everyday pastime
			weight = 0.2
		}
	}
	if def.Group == "combat" && held < 1 && id != "shield" && weight > lastResort {
		for _, skill := range m.Skills {
			if skill.Def.Group == "combat" && skill.Level > 0 && skill.ID != "shield" {
				weight /= 2.5 // nobody carries an armoury
			}
		}
	}
	level := max(held+1, 1)
	if level > m.Rules.Groups.Get(def.Group).Max || m.Level("uneducated") > 0 && (id == "calligraphy" || id == "scholar") {
		return level, 0
	}
	cost := price(id, level)
	if held > 0 {
		cost -= price(id, held)
	}
	if slices.ContainsFunc(m.Traits, func(t rules.HeldTrait) bool { return t.Skill == id }) {
		cost, weight = cost/2, weight*4
	}
	switch {
	case cost <= left:
		return level, weight * weight / float64(level)
	case held < 0:
		return 0, weight * lastResort
	}
	return level, 0
}

// mainSkill is the held skill that the archetype leans on most.
func mainSkill(m *npc.Maker) (best *rules.HeldSkill) {
	rank := func(id string) float64 {
		if slices.Contains(slices.Concat(m.Archetype.OneOf...), id) {
			return m.Weight(id, 0) + 3
		}
		return m.Weight(id, 0)
	}
	for i, skill := range m.Skills {
		if skill.Index >= 0 && skill.Level > 0 && (best == nil || rank(skill.ID) > rank(best.ID)) {
			best = &m.Skills[i]
		}
	}
	return best
}

func takeAptitude(m *npc.Maker) {
	if best := mainSkill(m); best != nil && best.Def.Ask == "" {
		m.Attempt(func(b *character.Build) { b.SetTrait("aptitude", aptitudeLevelFor(best.Def)).Skill = best.ID })
	}
}

// takeLegionSkills takes the familiarities that a veteran has for nothing.
func takeLegionSkills(m *npc.Maker, open []string) {
	if m.Level("veteran") == 0 {
		return
	}
	for _, id := range []string{"shield", "polearm", "sword", "dagger", "command"} {
		if m.Level(id) < 0 && slices.Contains(open, id) {
			m.Set(id, 0)
		}
	}
}

// feedAddiction buys the related skill that a severe addiction demands.
func feedAddiction(m *npc.Maker) {
	for level := 1; level <= 2 && !m.Legal() && m.Level("addicted") >= 2 && m.Free("intoxicants"); level++ {
		m.Attempt(func(b *character.Build) { b.SetSkill("intoxicants", level).Related = true })
	}
}

// isUsefulToAnyone tells the skills that spare points may go to from those that need a weapon, or a gift for magic.
func isUsefulToAnyone(def *gamefile.Skill) bool {
	return !slices.Contains(def.Tags, "magic") && def.ID != "energy-management" && (def.Group != "combat" || def.ID == "brawling")
}
