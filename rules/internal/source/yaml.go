package source

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

var (
	frontMatter = regexp.MustCompile(`(?s)^\s*---[ \t]*\n(.*?)\n---[ \t]*(?:\n|$)`)
	isStatBlock = regexp.MustCompile(`(?mi)^statblock: *["']?true`)
	startOfYAML = regexp.MustCompile(`^\s*(?:---\s*)?(?:- )?(?:name|layout|statblock): `)
)

// FrontMatter parts a note from the YAML above it, if that is marked as a stat block.
func FrontMatter(text string) (statBlock, rest string) {
	found := frontMatter.FindStringSubmatch(text)
	if found == nil || !isStatBlock.MatchString(found[1]) {
		return "", text
	}
	return found[1], text[len(found[0]):]
}

// IsYAML reports whether a text begins as a stat block in YAML does.
func IsYAML(text string) bool { return startOfYAML.MatchString(text) }

// YAML reads the records of some stat blocks.
func YAML(blocks ...string) (*Table, error) {
	var records []node
	for i, block := range blocks {
		decoder := yaml.NewDecoder(strings.NewReader(block))
		for len(records) <= MostRows {
			var document yaml.Node
			if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
				break
			} else if err != nil {
				cause := strings.TrimPrefix(err.Error(), "yaml: ")
				return nil, fmt.Errorf("the YAML of stat block %d cannot be read: %s", i+1, cause)
			}
			for _, content := range document.Content {
				records = append(records, apart(nodeOf(content, 0).records())...)
			}
		}
	}
	return tableOf(records)
}

// apart parts the records that follow each other with nothing between them, and drops the key that only marks them.
func apart(records []node) (all []node) {
	for _, record := range records {
		all = append(all, node{isRecord: true})
		for _, field := range record.children {
			last := &all[len(all)-1]
			if len(last.children) > 0 && last.children[0].key == field.key {
				all = append(all, node{isRecord: true, children: []node{field}})
			} else if !slices.Contains([]string{"statblock", "layout"}, field.key) {
				last.children = append(last.children, field)
			}
		}
	}
	return all
}

// nodeOf does not follow an alias to a list or a record, since a few lines of those can stand for millions.
func nodeOf(from *yaml.Node, depth int) node {
	n := node{isRecord: from.Kind == yaml.MappingNode, isList: from.Kind == yaml.SequenceNode}
	switch {
	case from.Kind == yaml.AliasNode && from.Alias.Kind == yaml.ScalarNode && len(from.Alias.Value) < 1000:
		n.text = from.Alias.Value
	case from.Kind == yaml.AliasNode:
		n.text = "*" + from.Value
	case from.Tag != "!!null":
		n.text = from.Value
	}
	for i := 0; i < len(from.Content) && depth < mostNested; i++ {
		key := ""
		if n.isRecord {
			key = from.Content[i].Value
			i++
		}
		child := nodeOf(from.Content[i], depth+1)
		child.key = key
		n.children = append(n.children, child)
	}
	return n
}
