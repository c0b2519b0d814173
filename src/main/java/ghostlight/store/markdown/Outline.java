package ghostlight.store.markdown;

import ghostlight.model.Form;
import ghostlight.model.Span;
import ghostlight.text.Lines;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.LinkReferenceDefinition;
import org.commonmark.node.ListBlock;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.jspecify.annotations.Nullable;

/** Finds the blocks of a Markdown text, and what each stands under. */
final class Outline {
    private static final int MAX_NESTING = 100;
    private static final Parser PARSER = Parser.builder()
            .extensions(List.of(TablesExtension.create()))
            // An HTML block would swallow the list or heading that follows it.
            .enabledBlockTypes(Set.of(
                    Heading.class,
                    ListBlock.class,
                    BlockQuote.class,
                    FencedCodeBlock.class,
                    IndentedCodeBlock.class,
                    ThematicBreak.class))
            .includeSourceSpans(IncludeSourceSpans.BLOCKS)
            .maxOpenBlockParsers(MAX_NESTING)
            // A memory keeps its inline markup, so there is no need to parse it.
            .inlineParserFactory(context -> (source, node) -> {})
            .build();

    private record Section(int level, int block) {}

    private final Lines lines;
    private final List<Block> blocks = new ArrayList<>();
    private final Deque<Section> sections = new ArrayDeque<>();
    /** The label that the next list or table stands under. */
    private int leadIn = Block.NO_PARENT;

    private Outline(Lines lines) {
        this.lines = lines;
    }

    static List<Block> of(Lines lines, String veiled) {
        Outline outline = new Outline(lines);
        outline.visitFrom(PARSER.parse(veiled).getFirstChild(), Block.NO_PARENT);
        return outline.blocks;
    }

    /** @param item the list item that holds these nodes, if any */
    private void visitFrom(@Nullable Node first, int item) {
        for (Node node = first; node != null; node = node.getNext()) {
            if (!node.getSourceSpans().isEmpty()) {
                visit(node, item);
            }
        }
    }

    private void visit(Node node, int item) {
        int section = sections.isEmpty() ? Block.NO_PARENT : sections.peek().block();
        int parent = Math.max(item, section);
        int labelled = Math.max(parent, leadIn);
        leadIn = Block.NO_PARENT;
        if (node instanceof Heading heading) {
            heading(heading, parent, item);
        } else if (node instanceof ListBlock) {
            list(node, labelled);
        } else if (node instanceof TableBlock) {
            table(node, labelled);
        } else if (node instanceof FencedCodeBlock fenced) {
            code(fenced, labelled);
        } else if (node instanceof IndentedCodeBlock) {
            add(new Block(Form.CODE, span(node), span(node), labelled));
        } else if (node instanceof Paragraph || node instanceof LinkReferenceDefinition) {
            paragraph(span(node), parent);
        } else {
            visitFrom(node.getFirstChild(), item);
        }
    }

    private void heading(Heading heading, int parent, int item) {
        List<SourceSpan> spans = heading.getSourceSpans();
        Span source = span(heading);
        boolean underlined = spans.size() > 1;
        Span content = underlined ? span(spans.subList(0, spans.size() - 1)) : Markup.headingWords(lines, source);
        if (underlined && !Markup.readsAsTitle(content.of(lines.text()))) {
            // A rule typed right below a sentence was not meant as its underline.
            add(new Block(Form.PARAGRAPH, content, content, parent));
        } else if (heading.getParent() instanceof ListItem) {
            add(new Block(Form.HEADING, content, source, item));
        } else if (content.length() > 0) {
            while (!sections.isEmpty() && sections.peek().level() >= heading.getLevel()) {
                sections.pop();
            }
            int above = sections.isEmpty() ? Block.NO_PARENT : sections.peek().block();
            sections.push(new Section(heading.getLevel(), add(new Block(Form.HEADING, content, source, above))));
        }
    }

    private void list(Node list, int parent) {
        int above = parent;
        for (Node item = list.getFirstChild(); item != null; item = item.getNext()) {
            above = Math.max(above, leadIn);
            leadIn = Block.NO_PARENT;
            item(item, above);
        }
    }

    private void item(Node item, int parent) {
        Node first = item.getFirstChild();
        if (!(first instanceof Paragraph) || first.getSourceSpans().isEmpty()) {
            visitFrom(first, parent);
            return;
        }
        List<SourceSpan> spans = first.getSourceSpans();
        int own = 1;
        while (own < spans.size() && !isLooseLabel(spans.get(own))) {
            own++;
        }
        Span content = span(spans.subList(0, own));
        Node next = first.getNext();
        Span nested = next == null || next.getSourceSpans().isEmpty()
                ? null
                : new Span(span(next).start(), span(item).end());
        int index = add(
                new Block(Form.ITEM, content, new Span(span(item).start(), content.end()), parent, List.of(), nested));
        if (own < spans.size()) {
            paragraph(
                    span(spans.subList(own, spans.size())),
                    sections.isEmpty() ? Block.NO_PARENT : sections.peek().block());
        }
        visitFrom(next, index);
    }

    /** Markdown joins an unindented line to the item above it, but a label there starts something new. */
    private boolean isLooseLabel(SourceSpan line) {
        String text = lines.line(line.getLineIndex() + 1);
        return !text.startsWith(" ")
                && !text.startsWith("\t")
                && !text.startsWith(">")
                && (text.startsWith("**") || Markup.isLabel(text.strip()));
    }

    private void paragraph(Span span, int parent) {
        int index = add(new Block(Form.PARAGRAPH, span, span, parent));
        leadIn = Markup.isLabel(Markup.lastLine(span.of(lines.text()))) ? index : Block.NO_PARENT;
    }

    private void table(Node table, int parent) {
        List<SourceSpan> rows = table.getSourceSpans();
        List<String> columns = Markup.cells(span(rows.subList(0, 1)).of(lines.text())).stream()
                .map(Markup::plain)
                .toList();
        for (int i = 2; i < rows.size(); i++) {
            Span row = span(rows.subList(i, i + 1));
            add(new Block(Form.TABLE_ROW, row, row, parent, columns, null));
        }
    }

    private void code(FencedCodeBlock code, int parent) {
        List<SourceSpan> spans = code.getSourceSpans();
        int end = code.getClosingFenceLength() == null ? spans.size() : spans.size() - 1;
        if (end > 1) {
            add(new Block(Form.CODE, span(spans.subList(1, end)), span(code), parent));
        }
    }

    /** Returns the block's index or, if it has no words, its parent's. */
    private int add(Block block) {
        if (block.content().length() == 0) {
            return block.parent();
        }
        blocks.add(block);
        return blocks.size() - 1;
    }

    private Span span(Node node) {
        return span(node.getSourceSpans());
    }

    private Span span(List<SourceSpan> spans) {
        SourceSpan last = spans.get(spans.size() - 1);
        return lines.trim(spans.get(0).getInputIndex(), last.getInputIndex() + last.getLength());
    }
}
