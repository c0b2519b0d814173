package ghostlight.web;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Optional;
import java.util.regex.Pattern;

/** Addresses of servers, as people type them. */
public final class WebAddress {
    private static final Pattern LOOPBACK =
            Pattern.compile("localhost|127(?:\\.\\d{1,3}){3}|\\[::1]", Pattern.CASE_INSENSITIVE);
    private static final int MAX_PORT = 65_535;

    private WebAddress() {}

    /** Without a trailing slash. An address that may hold a password or a key is not echoed in the error. */
    public static URI parse(String typed) {
        String text = typed.strip().replaceFirst("/{1,9}$", "");
        return uri(text)
                .filter(address -> isWeb(address)
                        && address.getRawUserInfo() == null
                        && address.getRawQuery() == null
                        && address.getRawFragment() == null)
                .orElseThrow(() -> new GhostlightException(
                        text.contains("@") || text.contains("?")
                                ? Message.of("models.addressHoldsMore")
                                : Message.of("models.badAddress", text)));
    }

    /** One path of an OpenAI-compatible server, given the bare server, its {@code /v1}, or the whole path. */
    public static URI endpoint(String typed, String path) {
        URI base = parse(typed);
        return base.getPath().endsWith(path)
                ? base
                : URI.create(base + (base.getPath().isEmpty() ? "/v1" : "") + path);
    }

    public static boolean isThisComputer(URI address) {
        return LOOPBACK.matcher(address.getHost()).matches();
    }

    static boolean isWeb(URI address) {
        boolean scheme = "http".equalsIgnoreCase(address.getScheme()) || "https".equalsIgnoreCase(address.getScheme());
        return scheme && address.getHost() != null && address.getPort() <= MAX_PORT;
    }

    /** The cause of a failure is left out, because it quotes any password. */
    static Optional<URI> uri(String text) {
        try {
            return Optional.of(new URI(text));
        } catch (URISyntaxException e) {
            return Optional.empty();
        }
    }
}
