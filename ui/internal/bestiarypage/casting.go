package bestiarypage

import (
	"fmt"
	"math/rand/v2"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/bestiary"
	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
)

// addToScene asks how many of a creature go into which scene.
func (p *Page) addToScene(c *bestiary.Creature) {
	from := p.shelf
	count := kit.NewStepper(1, scene.MostMembers, 1, nil)
	hint := kit.Small("").Wrapped()
	if r := p.weigher().resultOf(c); r.isMeasured() {
		count.Set(r.threat.Count())
		hint.Set(r.threat.String() + ". " + r.threat.Chances())
	}
	where := kit.NewChoice("Into which scene?", p.sceneOptions(), nil, func(*model.SceneDocument) {})
	problem := kit.Warning("")
	fields := kit.Row(0.8, kit.Labelled("How many", count.Box), kit.Grow(kit.Labelled("Scene", where.Pressable)))
	d := kit.NewDialog("Add "+c.Title()+" to a scene",
		kit.Column(0.5, fields, hint, kit.Sized(0, 2.6, kit.Column(0, problem))))
	d.OpenForm("Add", func() {
		foes := scene.Creatures(from.withCreatures, c.Archetype, count.Value(), rand.Uint64())
		document := where.ID()
		show := p.host.ShowScene
		var err error
		if document == nil {
			show = p.host.AddScene
			document, err = p.newScene(from.rules, c.Title(), foes)
		} else {
			err = join(document, foes)
		}
		if !problem.Failed(err) {
			d.Close()
			show(document)
		}
	})
}

// sceneOptions offers a new scene, as nil, and the game's open scenes that have not ended.
func (p *Page) sceneOptions() []kit.OptionOf[*model.SceneDocument] {
	options := []kit.OptionOf[*model.SceneDocument]{{Name: "A new scene, with the party"}}
	if len(p.host.Files.Library().Party(p.game.ID())) == 0 {
		options[0].Name = "A new scene"
	}
	for _, open := range p.host.Files.Documents() {
		document, isScene := open.(*model.SceneDocument)
		if isScene && document.System() == p.game.ID() && !document.Scene().Ended() {
			s := document.Scene()
			options = append(options,
				kit.OptionOf[*model.SceneDocument]{ID: document, Name: s.Name(), About: s.List(s.Members)})
		}
	}
	return options
}

func (p *Page) newScene(rs *rules.RuleSet, title string, foes []scene.Member) (*model.SceneDocument, error) {
	files := p.host.Files
	document := model.NewSceneDocument(scene.New(rs).Try(func(s *scene.Scene) { s.Title = title }))
	var members []scene.Member
	for _, m := range files.Party(rs.ID) {
		if err := document.Scene().Admits(m.Sheet); err != nil {
			return nil, fmt.Errorf("%w; move the campaign to one edition first", err)
		}
		link := files.LinkFor(document, m.File)
		members = append(members, scene.Member{Side: scene.Party, Sheet: m.Sheet, File: link}.Placed())
	}
	if err := join(document, append(members, foes...)); err != nil {
		return nil, err
	}
	files.IdentifyCast(document)
	return document, nil
}

// join adds some members as one undo step. In a fight, they roll for their places.
func join(document *model.SceneDocument, members []scene.Member) error {
	s, err := document.Scene().Add(members...)
	if err == nil {
		document.Replace(s.RollForNewcomers(rand.New(rand.NewPCG(rand.Uint64(), 0))))
	}
	return err
}
