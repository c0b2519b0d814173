package ghostlight.store.markdown;

import ghostlight.model.Memory;
import ghostlight.store.Dates;
import ghostlight.store.Lines;
import java.util.List;

/** One parsed file: its memories in order, and where each lies. */
record MarkdownFile(String name, Lines lines, FrontMatter frontMatter, List<Entry> entries) {
    static MarkdownFile parse(String name, String text, Layout layout) {
        Lines lines = new Lines(text);
        FrontMatter frontMatter = FrontMatter.of(lines);
        List<Draft> drafts = Drafts.of(
                lines, frontMatter, Dates.last(name).map(Dates.Found::day).orElse(null));
        return new MarkdownFile(name, lines, frontMatter, new Entries(name, lines, frontMatter, layout).of(drafts));
    }

    List<Memory> memories() {
        return entries.stream().map(Entry::memory).toList();
    }
}
