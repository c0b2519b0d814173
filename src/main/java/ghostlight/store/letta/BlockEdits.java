package ghostlight.store.letta;

import ghostlight.model.Edit;
import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Span;
import ghostlight.store.Plan;
import ghostlight.store.Sequence;
import ghostlight.store.Splices;
import ghostlight.store.json.JsonString;
import ghostlight.store.json.JsonValue;
import ghostlight.text.Lines;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The edits to one block, as splices of the export's JSON: in the block itself, and in the prompts that hold a copy of it. */
final class BlockEdits {
    private final String file;
    private final CoreBlock block;
    private final Sequence lines;
    private final List<Plan.Splice> rewrites = new ArrayList<>();

    BlockEdits(String file, CoreBlock block) {
        if (block.isReadOnly()) {
            throw new GhostlightException(Message.of("store.readOnly", file + " (" + block.label() + ")"));
        }
        this.file = file;
        this.block = block;
        this.lines = new Sequence(file, block.lines(), 0, "\n");
    }

    void change(AgentExport.Line line, Edit edit) {
        String text = Lines.oneLine(Objects.requireNonNullElse(edit.newText(), ""));
        if (text.isEmpty()) {
            lines.remove(line.position(), edit.target().id());
        } else {
            rewrites.add(new Plan.Splice(file, line.words(), text, edit.target().id()));
        }
    }

    void add(Memory draft) {
        lines.append(Lines.oneLine(draft.text()), draft.id());
    }

    List<Plan.Splice> splices(String json) {
        List<Plan.Splice> own =
                Stream.concat(rewrites.stream(), lines.splices().stream()).toList();
        String before = block.value().text();
        String after = Splices.apply(before, own);
        int size = after.codePointCount(0, after.length());
        if (size > block.limit() && after.length() > before.length()) {
            throw new GhostlightException(
                    Message.of("store.overHostLimit", file + " (" + block.label() + ")", size, block.limit()));
        }
        List<Plan.Splice> splices = new ArrayList<>(shifted(own, 0, new JsonString(json, block.value())));
        for (JsonValue prompt : block.prompts()) {
            int open = prompt.text().indexOf("<" + block.label() + ">");
            int value = open < 0 ? -1 : prompt.text().indexOf("<value>", open);
            int copy = value < 0 || before.isBlank() ? -1 : prompt.text().indexOf(before, value + "<value>".length());
            if (copy >= 0 && copy < prompt.text().indexOf("</" + block.label() + ">", open)) {
                splices.addAll(shifted(own, copy, new JsonString(json, prompt)));
            }
        }
        return splices;
    }

    private List<Plan.Splice> shifted(List<Plan.Splice> splices, int by, JsonString string) {
        return splices.stream()
                .map(splice -> new Plan.Splice(
                        file,
                        new Span(splice.span().start() + by, splice.span().end() + by),
                        splice.replacement(),
                        splice.memoryId()))
                .map(string::toOuter)
                .toList();
    }
}
