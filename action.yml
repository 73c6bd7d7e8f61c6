name: stepcheck
description: Judge a repository's solutions, or sweep its problem folder, and publish the summary

inputs:
  problem:
    description: A built-in problem, or a folder with a stepcheck.toml
    required: true
  solutions:
    description: Files, folders or globs to judge, one a line. With none, the problem is swept
    default: ""
  options:
    description: More options for stepcheck, such as --time 5m
    default: ""
  reports:
    description: The folder for the reports
    default: stepcheck-reports
  artifact:
    description: The name under which that folder is uploaded; empty for no upload
    default: stepcheck-reports

runs:
  using: composite
  steps:
    # Inputs go through the environment, so that none is read as code.
    - shell: bash
      env:
        STEPCHECK_PROBLEM: ${{ inputs.problem }}
        STEPCHECK_SOLUTIONS: ${{ inputs.solutions }}
        STEPCHECK_OPTIONS: ${{ inputs.options }}
        STEPCHECK_REPORTS: ${{ inputs.reports }}
      run: |
        "$GITHUB_ACTION_PATH/ci/verify.sh"
    - if: always() && inputs.artifact != ''
      uses: actions/upload-artifact@v7
      with:
        name: ${{ inputs.artifact }}
        path: ${{ inputs.reports }}
