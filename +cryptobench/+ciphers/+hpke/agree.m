function [secrets, encapsulated] = agree(private, other, recipient, isSender)
    % AGREE What both sides of HPKE's base mode derive for one message (RFC 9180, sections 4.1 and 5.1).
    %   The sender gives a new PRIVATE key, and the recipient's public key as OTHER. The recipient gives
    %   their own private key, and the encapsulated key as OTHER. Both give the RECIPIENT's public key.
    %   These and ENCAPSULATED are uint8 rows of 32 bytes. SECRETS is the AES key (16 bytes) followed by
    %   the nonce (12 bytes). It is empty if OTHER is one of the few points that agree on zero.

    encapsulated = other;
    if isSender
        encapsulated = cryptobench.ciphers.hpke.x25519(private, uint8([9, zeros(1, 31)]));
    end
    point = cryptobench.ciphers.hpke.x25519(private, other);
    none = zeros(1, 0, 'uint8');
    if ~any(point)
        secrets = none;
        return
    end

    % The numbers of the algorithms (section 7): DHKEM(X25519, HKDF-SHA256), HKDF-SHA256 and AES-128-GCM.
    kem = [uint8('KEM'), uint8([0, 32])];
    suite = [uint8('HPKE'), uint8([0, 32, 0, 1, 0, 1])];
    shared = expand(kem, extract(kem, none, 'eae_prk', point), 'shared_secret', [encapsulated, recipient], 32);
    baseMode = uint8(0);
    context = [baseMode, extract(suite, none, 'psk_id_hash', none), extract(suite, none, 'info_hash', none)];
    secret = extract(suite, shared, 'secret', none);
    secrets = [expand(suite, secret, 'key', context, 16), expand(suite, secret, 'base_nonce', context, 12)];
end

function key = extract(suite, salt, label, material)
    % LabeledExtract (section 4), on HKDF (RFC 5869).
    key = cryptobench.hashes.hmac('sha256', salt, [uint8('HPKE-v1'), suite, uint8(label), material]);
end

function bytes = expand(suite, key, label, info, count)
    % LabeledExpand, for at most 32 bytes, which are HKDF's first block.
    labelled = [uint8([0, count]), uint8('HPKE-v1'), suite, uint8(label), info];
    bytes = cryptobench.hashes.hmac('sha256', key, [labelled, uint8(1)]);
    bytes = bytes(1:count);
end
