function cases = vectors(name, list)
    % VECTORS The struct row of known answers in ../shared/vectors/NAME.json, or skip the test.
    %   LIST names the member that holds them (cases).

    if nargin < 2
        list = 'cases';
    end
    path = fullfile(fileparts(cryptobench.internal.toolboxRoot()), 'shared', 'vectors', [name, '.json']);
    if ~isfolder(fileparts(path))
        moxunit_throw_test_skipped_exception(['There are no vectors at ', path]);
    end
    decoded = jsondecode(cryptobench.internal.readText(path));
    cases = reshape(decoded.(list), 1, []);
    assertFalse(isempty(cases));
end
