package ghostlight.text;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** A file's text, with what it takes to write the same bytes again. Line ends stay as they are; the BOM is not in the text. */
public record TextFile(String text, Charset charset, boolean bom) {
    private static final String BOM = "\uFEFF";

    /** Throws {@link GhostlightException} naming {@code file}, if the bytes are not text or some of them are damaged. */
    public static TextFile decode(byte[] bytes, String file) {
        List<Charset> candidates = Encodings.candidates(bytes);
        for (Charset charset : candidates) {
            String text = new String(bytes, charset);
            if (text.indexOf('\0') < 0 && !Encodings.looksBinary(text) && isFaithful(text, charset, bytes)) {
                return new TextFile(withoutBom(text), charset, text.startsWith(BOM));
            }
        }
        throw new GhostlightException(damage(new String(bytes, candidates.get(0)), candidates.get(0), file));
    }

    /**
     * The text for reading alone. A few damaged bytes, such as a write cut off within a character, give a warning.
     *
     * @throws GhostlightException naming {@code file}, if the bytes are not text
     */
    public static String salvage(byte[] bytes, String file, Consumer<Message> warnings) {
        try {
            return decode(bytes, file).text();
        } catch (GhostlightException e) {
            Charset charset = Encodings.candidates(bytes).get(0);
            if (!isMostlyText(new String(bytes, charset))) {
                throw e;
            }
            warnings.accept(e.explanation());
            return withoutBom(Encodings.decodeLeniently(bytes, charset)).replace("\0", "");
        }
    }

    /** Throws {@link GhostlightException} naming {@code file}, if its encoding cannot hold the new text. */
    public byte[] encode(String newText, String file) {
        if (!charset.newEncoder().canEncode(newText)) {
            throw new GhostlightException(Message.of("store.cannotEncode", file, charset.name()));
        }
        return (bom ? BOM + newText : newText).getBytes(charset);
    }

    /** Whether the text would be written as the same bytes. Damaged UTF-8 always leaves a mark, which is quicker to look for. */
    private static boolean isFaithful(String text, Charset charset, byte[] bytes) {
        return (charset.equals(StandardCharsets.UTF_8) && text.indexOf(Encodings.UNREADABLE) < 0)
                || Arrays.equals(text.getBytes(charset), bytes);
    }

    private static Message damage(String text, Charset charset, String file) {
        if (!isMostlyText(text)) {
            return Message.of("store.notText", file);
        }
        Lines lines = new Lines(text.replace('\0', Encodings.UNREADABLE));
        int line = lines.number(Math.max(0, lines.text().indexOf(Encodings.UNREADABLE)));
        return Message.of("store.damagedBytes", file, line, charset.name());
    }

    private static boolean isMostlyText(String text) {
        return !Encodings.looksBinary(text)
                && text.chars().filter(c -> c == Encodings.UNREADABLE).count() * 10 < text.length();
    }

    private static String withoutBom(String text) {
        return text.startsWith(BOM) ? text.substring(1) : text;
    }
}
