package ghostlight.store.markdown;

import ghostlight.model.Dated;
import ghostlight.model.Declared;
import ghostlight.model.Form;
import ghostlight.model.Span;
import ghostlight.text.Lines;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives each field and block of a file its words, annotations and trail. */
final class Drafts {
    /** What a block hands down to those under it. */
    private record Heritage(List<String> trail, @Nullable Dated time) {}

    private final Lines lines;
    private final @Nullable LocalDate fileDay;
    private final Heritage top;
    private final List<Draft> drafts = new ArrayList<>();
    private final Map<Integer, Heritage> heritages = new HashMap<>();
    /** The start of each marker comment, by its end. */
    private final Map<Integer, Integer> markers = new HashMap<>();

    private Drafts(Lines lines, FrontMatter frontMatter, @Nullable LocalDate fileDay) {
        this.lines = lines;
        this.fileDay = fileDay;
        this.top = new Heritage(frontMatter.name().stream().toList(), null);
    }

    static List<Draft> of(Lines lines, FrontMatter frontMatter, @Nullable LocalDate fileDay) {
        Drafts file = new Drafts(lines, frontMatter, fileDay);
        frontMatter.fields().stream().filter(FrontMatter.Field::isMemory).forEach(file::addField);
        int fields = file.drafts.size();
        Veil veil = new Veil(lines, frontMatter.bodyLine());
        for (Span comment : veil.comments()) {
            if (Annotations.isMarker(comment.of(lines.text()))) {
                file.markers.put(comment.end(), comment.start());
            }
        }
        for (Block block : Outline.of(lines, veil.text())) {
            file.addBlock(block, block.parent() == Block.NO_PARENT ? Block.NO_PARENT : block.parent() + fields);
        }
        return file.drafts;
    }

    private void addField(FrontMatter.Field field) {
        Block block = new Block(Form.FIELD, field.value(), field.source(), Block.NO_PARENT);
        Annotations none =
                new Annotations(field.value(), field.source().start(), List.of(), null, Declared.NOTHING, false);
        drafts.add(new Draft(field.text(), block, none, Block.NO_PARENT, extend(top.trail(), field.key()), null));
    }

    private void addBlock(Block block, int parent) {
        Annotations annotations = Annotations.of(lines, block, markersAbove(block));
        String text = annotations.words().of(lines.text());
        Heritage above = parent == Block.NO_PARENT ? top : heritages.computeIfAbsent(parent, this::heritageOf);
        Dated time = block.form() == Form.HEADING
                ? HeadingDates.of(Markup.plain(text), Form.HEADING, fileDay).orElse(above.time())
                : above.time();
        drafts.add(new Draft(text, block, annotations, parent, above.trail(), time));
    }

    private Heritage heritageOf(int index) {
        Draft parent = drafts.get(index);
        Form form = parent.block().form();
        String label = Markup.label(parent.text(), form);
        Dated time = HeadingDates.of(label, form, fileDay).orElse(parent.headingTime());
        return new Heritage(extend(parent.trail(), label), time);
    }

    private Span markersAbove(Block block) {
        int end = block.source().start();
        int start = end;
        while (!markers.isEmpty()) {
            int textEnd = start;
            while (textEnd > 0 && Character.isWhitespace(lines.text().charAt(textEnd - 1))) {
                textEnd--;
            }
            Integer marker = markers.get(textEnd);
            if (marker == null) {
                break;
            }
            start = marker;
        }
        return new Span(start, end);
    }

    private static List<String> extend(List<String> trail, String step) {
        return List.copyOf(Stream.concat(trail.stream(), Stream.of(step)).toList());
    }
}
