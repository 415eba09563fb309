function studies = catalog()
    % CATALOG The built-in studies, as a struct with one field for each name.
    %   Each field is the function that gives the study's description. A new study needs its
    %   own file, and one line here.
    studies.paper2017 = @cryptobench.studies.paper2017;
    studies.arabic = @cryptobench.studies.arabic;
    studies.images = @cryptobench.studies.images;
    studies.symmetric2010 = @cryptobench.studies.symmetric2010;
    studies.cloud2017 = @cryptobench.studies.cloud2017;
end
