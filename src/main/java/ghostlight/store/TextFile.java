package ghostlight.store;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** A file's text, with what it takes to write the same bytes again. Line ends stay as they are; the BOM is not in the text. */
public record TextFile(String text, Charset charset, boolean bom) {
    private static final String BOM = "\uFEFF";

    /** @throws GhostlightException naming {@code file}, if the bytes are not text */
    public static TextFile decode(byte[] bytes, String file) {
        for (Charset charset : candidates(bytes)) {
            String text = new String(bytes, charset);
            if (text.indexOf('\0') < 0 && Arrays.equals(text.getBytes(charset), bytes)) {
                return text.startsWith(BOM)
                        ? new TextFile(text.substring(1), charset, true)
                        : new TextFile(text, charset, false);
            }
        }
        throw new GhostlightException(Message.of("store.notText", file));
    }

    private static List<Charset> candidates(byte[] bytes) {
        int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
        return switch (mark) {
            case 0xFFFE -> List.of(StandardCharsets.UTF_16LE);
            case 0xFEFF -> List.of(StandardCharsets.UTF_16BE);
            default -> List.of(StandardCharsets.UTF_8, Charset.forName("GB18030"));
        };
    }

    /** @throws GhostlightException naming {@code file}, if its encoding cannot hold the new text */
    public byte[] encode(String newText, String file) {
        if (!charset.newEncoder().canEncode(newText)) {
            throw new GhostlightException(Message.of("store.cannotEncode", file, charset.name()));
        }
        return (bom ? BOM + newText : newText).getBytes(charset);
    }
}
