// Package manual holds the README and the docs to what they say.
//
//   - A Go block is a run of lines from an example that compiles.
//   - A block whose fence names a file after its language is written there, and a later command must use it.
//     All XML is in such blocks. A diff block changes the file that it names.
//   - An indented block is commands, which are run. So is a console block, whose output must match too.
//     One that should fail has "exits with 1" in its comment.
//   - A command or flag within a sentence must exist.
//   - A link leads to a file, and to a heading in it.
package manual

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/extension"
	"github.com/yuin/goldmark/v2/parser"
)

const root = "../../../.."

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A page is what the tests need of one Markdown file.
type page struct {
	path                  string
	blocks                []block
	spans, links, anchors []string
}

// A block with no language is an indented one.
type block struct{ language, file, text string }

func (b block) isCommands() bool { return b.language == "" || b.language == "console" }

func readPages() (pages []page) {
	for _, path := range slices.Concat(must(filepath.Glob(root+"/*.md")), must(filepath.Glob(root+"/docs/*.md"))) {
		pages = append(pages, readPage(path))
	}
	return pages
}

func readPage(path string) page {
	p, source := page{path: path}, must(os.ReadFile(path))
	document := parser.New(parser.WithExtensions(extension.NewTableParser())).Parse(source)
	_ = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if entering {
			p.add(node, source)
		}
		return ast.WalkContinue, nil
	})
	return p
}

func (p *page) add(node ast.Node, source []byte) {
	switch node := node.(type) {
	case *ast.CodeBlock:
		language, file, _ := strings.Cut(node.Info.Str(source), " ")
		p.blocks = append(p.blocks, block{language, file, node.Value.Str(source)})
	case *ast.CodeSpan:
		p.spans = append(p.spans, node.Value.Str(source))
	case *ast.Link:
		p.links = append(p.links, node.Destination.Str(source))
	case *ast.Image:
		p.links = append(p.links, node.Destination.Str(source))
	case *ast.Heading:
		heading := string(node.Source()[0].Bytes(source))
		words := regexp.MustCompile(`[^\w -]`).ReplaceAllString(strings.ToLower(heading), "")
		p.anchors = append(p.anchors, strings.ReplaceAll(words, " ", "-"))
	}
}

func TestLinksLeadSomewhere(t *testing.T) {
	for _, p := range readPages() {
		for _, link := range p.links {
			if strings.HasPrefix(link, "https://") {
				continue
			}
			file, anchor, _ := strings.Cut(link, "#")
			target := p.path
			if file != "" {
				target = filepath.Join(filepath.Dir(p.path), file)
			}
			if _, err := os.Stat(target); err != nil || anchor != "" && !slices.Contains(readPage(target).anchors, anchor) {
				t.Errorf("%s: %s leads nowhere", filepath.Base(p.path), link)
			}
		}
	}
}

// flush leaves out what differs between a block and its place in a file.
func flush(code string) string {
	return "\n" + regexp.MustCompile(`\s*\n\s*`).ReplaceAllString(strings.TrimSpace(code), "\n") + "\n"
}

func TestGoBlocksAreFromExamples(t *testing.T) {
	var examples string
	for _, pattern := range []string{"docs/*/*.go", "*/example*_test.go", "*/*/example*_test.go"} {
		for _, path := range must(filepath.Glob(filepath.Join(root, pattern))) {
			examples += flush(string(must(os.ReadFile(path))))
		}
	}
	for _, p := range readPages() {
		for _, b := range p.blocks {
			if b.language == "go" && !strings.Contains(examples, flush(b.text)) {
				t.Errorf("%s: no example has\n%s", filepath.Base(p.path), b.text)
			}
		}
	}
}

func TestFilesShownAreUsed(t *testing.T) {
	for _, p := range readPages() {
		for i, b := range p.blocks {
			top, _, _ := strings.Cut(b.file, "/")
			uses := func(later block) bool {
				words := strings.Fields(later.text)
				namesIt := slices.Contains(words, top) || slices.Contains(words, b.file)
				return later.isCommands() && (namesIt || strings.Contains(later.text, "go run .\n"))
			}
			if (b.file != "" || b.language == "xml") && !slices.ContainsFunc(p.blocks[i+1:], uses) {
				t.Errorf("%s: no command reads\n%s", filepath.Base(p.path), b.text)
			}
		}
	}
}
