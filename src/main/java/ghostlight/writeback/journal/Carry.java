package ghostlight.writeback.journal;

import ghostlight.writeback.disk.JsonFiles;
import ghostlight.writeback.disk.Sidecar;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Puts back, once, what the agent appended to a file after it was displaced.
 *
 * @param base what the side file held when it was displaced
 * @param partner what took its place
 */
record Carry(Sidecar sidecar, Path side, Path live, Fingerprint base, Fingerprint partner) {
    /**
     * @param carried the start of the side file that needs no more carrying
     * @param begun an append that may or may not have happened
     */
    record Note(Fingerprint carried, @Nullable Append begun) {
        Note {
            Objects.requireNonNull(carried);
        }
    }

    /**
     * @param through the start of the side file that is carried once this is done
     * @param copies how often the live file held those same bytes before
     * @param liveLength the live file's length before
     */
    record Append(Fingerprint through, int copies, int liveLength) {
        Append {
            Objects.requireNonNull(through);
            Objects.checkIndex(liveLength, Integer.MAX_VALUE);
        }
    }

    /** Returns whether the live file was written to. */
    boolean run(byte[] kept) throws IOException {
        Optional<Note> saved = note();
        if (saved.isEmpty() || !saved.get().carried().begins(kept)) {
            return false;
        }
        Fingerprint carried = saved.get().carried();
        Append begun = saved.get().begun();
        boolean wrote = false;
        if (begun != null) {
            if (!begun.through().begins(kept)) {
                return false;
            }
            wrote = carry(Arrays.copyOf(kept, begun.through().length()), carried, begun);
            carried = note().orElseThrow().carried();
            if (!carried.equals(begun.through())) {
                return wrote;
            }
        }
        return (kept.length > carried.length() && carry(kept, carried, null)) || wrote;
    }

    /** Whether the live file has all that was appended to the side file. A stale save can take it away again. */
    boolean complete(byte[] kept) throws IOException {
        byte[] appended = Arrays.copyOfRange(kept, base.length(), kept.length);
        return note().filter(note -> note.carried().is(kept)).isPresent()
                && sidecar.disk()
                        .read(live)
                        .filter(now -> Bytes.hasEvery(now, Bytes.lines(appended)))
                        .isPresent();
    }

    private boolean carry(byte[] kept, Fingerprint carried, @Nullable Append begun) throws IOException {
        Optional<byte[]> found = sidecar.disk().read(live);
        if (found.isEmpty()) {
            return false;
        }
        byte[] now = found.get();
        byte[] head = Arrays.copyOf(kept, carried.length());
        byte[] tail = Arrays.copyOfRange(kept, head.length, kept.length);
        int copies = Bytes.count(now, tail);
        boolean rewritten = !partner.begins(now);
        boolean arrived = (begun != null && copies > begun.copies())
                || Bytes.startsWith(now, kept)
                || (rewritten && copies > Bytes.count(head, tail));
        if (!arrived) {
            int written = begun == null ? 0 : writtenOf(tail, now, begun.liveLength());
            if (written == 0) {
                if (rewritten && (now.length == 0 || Bytes.endsLine(now) != Bytes.endsLine(head))) {
                    return false; // It is being rewritten, or the two would run into each other.
                }
                save(new Note(carried, new Append(Fingerprint.of(kept), copies, now.length)));
                if (sidecar.disk()
                        .read(live)
                        .filter(again -> Bytes.startsWith(again, now))
                        .isEmpty()) {
                    return false; // It was rewritten meanwhile, perhaps with the tail in it. The next look decides.
                }
            } else if (Bytes.endsLine(Arrays.copyOf(tail, written))) {
                byte[] further = Arrays.copyOf(kept, head.length + written);
                save(new Note(Fingerprint.of(further), null));
                return carry(kept, Fingerprint.of(further), null);
            }

            sidecar.disk().append(live, Arrays.copyOfRange(tail, written, tail.length));
        }
        sidecar.disk().sync(live);
        save(new Note(Fingerprint.of(kept), null));
        return !arrived;
    }

    /** How much of the tail an append that was cut short has left: all of it at the very end, or else its whole lines. */
    private static int writtenOf(byte[] tail, byte[] now, int lengthBefore) {
        int best = 0;
        for (int start = lengthBefore; start < now.length; start++) {
            // The agent may have got lines of its own in first.
            if (start == lengthBefore || now[start - 1] == '\n') {
                int same = Arrays.mismatch(now, start, now.length, tail, 0, tail.length);
                int length = same < 0 ? tail.length : same;
                while (length > 0 && start + length < now.length && tail[length - 1] != '\n') {
                    length--;
                }
                best = Math.max(best, length);
            }
        }
        return best;
    }

    /** Empty if it is damaged. */
    private Optional<Note> note() throws IOException {
        Optional<byte[]> bytes = sidecar.disk().read(noteFile());
        return bytes.isEmpty()
                ? Optional.of(new Note(base, null))
                : JsonFiles.read(bytes.get(), Note.class, noteFile());
    }

    private void save(Note note) throws IOException {
        sidecar.publish(noteFile(), JsonFiles.write(note));
    }

    private Path noteFile() {
        return side.resolveSibling(side.getFileName() + ".carried");
    }
}
