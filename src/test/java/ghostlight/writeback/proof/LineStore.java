package ghostlight.writeback.proof;

import ghostlight.model.ConflictException;
import ghostlight.model.Context;
import ghostlight.model.Declared;
import ghostlight.model.Edit;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Place;
import ghostlight.model.Progress;
import ghostlight.model.Span;
import ghostlight.model.Standing;
import ghostlight.model.StoreInfo;
import ghostlight.store.FileStore;
import ghostlight.store.Plan;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/** The simplest store there could be: each line of each file is a memory. It reads through a {@link Disk}. */
record LineStore(MemoryDisk disk, Path root) implements FileStore {
    @Override
    public StoreInfo info() {
        return new StoreInfo("lines", Message.of("store.kind.ledger"), root);
    }

    @Override
    public Contents read(Progress progress) {
        List<Memory> memories = disk.list(root).stream()
                .filter(name -> name.endsWith(".md"))
                .flatMap(name -> parse(name, disk.text(root.resolve(name))).stream())
                .toList();
        return new Contents(memories, List.of());
    }

    @Override
    public List<Message> afterWriteBack() {
        return List.of();
    }

    @Override
    public List<Memory> parse(String file, String text) {
        return text.lines().map(line -> memory(file, line)).toList();
    }

    @Override
    public Plan plan(List<Edit> edits, Function<String, Optional<String>> files) {
        List<Plan.Splice> splices = new ArrayList<>();
        List<Plan.Removal> removals = new ArrayList<>();
        for (Edit edit : edits) {
            Memory target = edit.target();
            String file = target.place().file();
            String line = target.text() + "\n";
            String text = files.apply(file).orElse("");
            int start = ("\n" + text).indexOf("\n" + line);
            if (start < 0) {
                throw new ConflictException(Message.of("store.missing", file), List.of());
            }
            if (edit.retires() && text.equals(line)) {
                removals.add(new Plan.Removal(file, List.of(target.id())));
            } else {
                Span span = new Span(start, start + (edit.retires() ? line : target.text()).length());
                splices.add(new Plan.Splice(file, span, Objects.toString(edit.newText(), ""), target.id()));
            }
        }
        return new Plan(splices, removals);
    }

    static Memory memory(String file, String line) {
        return new Memory(
                file + ":" + line,
                line,
                Memory.DEFAULT_SCOPE,
                Form.ITEM,
                Standing.LOADED,
                new Place(file, 1, 1),
                Context.NONE,
                null,
                Declared.NOTHING);
    }
}
