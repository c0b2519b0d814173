package ghostlight.store.markdown;

import ghostlight.model.Memory;
import ghostlight.text.FullDates;
import ghostlight.text.Lines;
import java.util.List;

/** One parsed file: its memories in order, and where each lies. */
record MarkdownFile(String name, Lines lines, FrontMatter frontMatter, List<Entry> entries) {
    static MarkdownFile parse(String name, String text, Layout layout) {
        Lines lines = new Lines(text);
        FrontMatter frontMatter = FrontMatter.of(lines);
        List<Draft> drafts = Drafts.of(
                lines,
                frontMatter,
                FullDates.last(name).map(FullDates.Found::day).orElse(null));
        return new MarkdownFile(name, lines, frontMatter, new Entries(name, lines, frontMatter, layout).of(drafts));
    }

    List<Memory> memories() {
        return entries.stream().map(Entry::memory).toList();
    }
}
